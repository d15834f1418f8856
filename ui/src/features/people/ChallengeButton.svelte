<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import Dialog from "../../components/dialogs/Dialog.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import ChallengeFields, { sendChallenge } from "./ChallengeFields.svelte";

  let { id, name }: { id: string; name: string } = $props();
  let isOpen = $state(false);
  const sending = new Action();

  function send(event: MouseEvent & { currentTarget: HTMLButtonElement }) {
    event.preventDefault();
    const form = event.currentTarget.form!;
    void sending.run(() => sendChallenge(form, `#${id}`));
  }
</script>

<button class="button" aria-label="Challenge {name}" onclick={() => (isOpen = true)}>
  <!-- @wc-context: to a game -->
  Challenge
</button>
{#if isOpen}
  <Dialog title="Challenge {name}" onclose={() => (isOpen = false)}>
    <ChallengeFields />
    <button class="button primary" onclick={send}>Send a challenge</button>
    <ErrorMessage text={sending.refusal} />
  </Dialog>
{/if}
