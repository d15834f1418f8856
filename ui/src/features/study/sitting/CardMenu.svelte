<!-- @component What can be done with the card on show, and with how its deck is studied. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import type { Question } from "../../../api/schema";
  import Dialog from "../../../components/dialogs/Dialog.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { decks } from "../../words/api";
  import DeckPreferences from "../DeckPreferences.svelte";
  import OwnNote from "../OwnNote.svelte";
  import EditItem from "./EditItem.svelte";
  import type { Sitting } from "./sitting.svelte";

  type Props = { sitting: Sitting; card: Question; onclose: () => void };
  let { sitting, card, onclose }: Props = $props();
  const deck = untrack(() => sitting.deck.name);
  const action = new Action();
  const found = createQuery(() => decks.pageQuery(deck, { item: card.item_id }));
  const page = $derived(found.data?.may_edit && found.data.rows.length ? found.data : undefined);
  let isEditing = $state(false);

  const closeAfter = (work: Promise<unknown>) => work.then(onclose);
</script>

<Dialog title="This card" {onclose}>
  {#if isEditing && page}
    <EditItem {page} onsaved={() => closeAfter(sitting.reload())} />
  {:else}
    <OwnNote note={sitting.note} onsave={(text) => closeAfter(sitting.writeNote(text))} />
    <div class="row">
      {#if page}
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
