<!-- @component What can be done with the card on show, and with how its deck is studied. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import type { Question } from "../../../api/schema";
  import Dialog from "../../../components/dialogs/Dialog.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import DeckPreferences from "../DeckPreferences.svelte";
  import OwnNote from "../OwnNote.svelte";
  import EditItem from "./EditItem.svelte";
  import type { Sitting } from "./sitting.svelte";

  type Props = { sitting: Sitting; card: Question; onclose: () => void };
  let { sitting, card, onclose }: Props = $props();
  const deck = untrack(() => sitting.deck.name);
  const action = new Action();
  let isEditing = $state(false);

  const closeAfter = (work: Promise<unknown>) => work.then(onclose);
</script>

<Dialog title="This card" {onclose}>
  {#if isEditing}
    <EditItem {deck} id={card.item_id} onsaved={() => closeAfter(sitting.reload())} />
  {:else}
    <OwnNote note={sitting.note} onsave={(text) => closeAfter(sitting.writeNote(text))} />
    <div class="row">
      {#if !sitting.deck.isOffline}
        <button type="button" class="button" onclick={() => (isEditing = true)}>Edit</button>
      {/if}
      <button
        type="button"
        class="button"
        onclick={() => action.run(() => closeAfter(sitting.setAside()))}
      >
        Set aside
      </button>
    </div>
    <ErrorMessage text={action.refusal} />
    {#if !sitting.deck.isOffline}
      <h3>How you study this deck</h3>
      <DeckPreferences {deck} onchange={() => sitting.reload()} />
    {/if}
  {/if}
</Dialog>
