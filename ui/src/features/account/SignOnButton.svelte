<!-- @component The way to a school's sign-on, where the site has one. It then leads to `next`. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import { session } from "../../api/session.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { signOn } from "./sign-on";

  type Props = { next: string; link?: boolean; label?: string };
  let { next, link, label }: Props = $props();
  const leaving = new Action();
</script>

{#if session.signOn}
  <div class="stack space-1">
    <button
      type="button"
      class="button primary"
      onclick={() => leaving.run(() => signOn(next, link))}
    >
      {label ?? (link ? "Link my school account" : "Sign on with my school account")}
    </button>
    {#if leaving.refusal}<ErrorMessage text={leaving.refusal} />{/if}
  </div>
{/if}
