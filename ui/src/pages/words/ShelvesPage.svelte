<script lang="ts">
  import { listDecks, listLists } from "../../api/words";
  import ListEnd from "../../components/ListEnd.svelte";
  import { Listing } from "../../lib/listing.svelte";
  import { accountAddress } from "../../lib/router.svelte";
  import { session } from "../../lib/session.svelte";
  import FileDrop from "./import/FileDrop.svelte";
  import Invitation from "./Invitation.svelte";
  import { IMPORT_ADDRESS } from "./kinds";
  import Shelf, { type Shelved } from "./Shelf.svelte";

  const listing = new Listing<Shelved>();
  listing.show(async () => {
    const [decks, lists] = await Promise.all([listDecks(), listLists()]);
    const items: Shelved[] = [
      ...decks.map((deck) => ({ ...deck, kind: "decks" as const })),
      ...lists.map((list) => ({ ...list, kind: "lists" as const })),
    ];
    return { items };
  });
  const yours = $derived(listing.items?.filter((entry) => entry.yours) ?? []);
  const others = $derived(listing.items?.filter((entry) => !entry.yours) ?? []);
</script>

<svelte:head><title>Words · Wordhall</title></svelte:head>
<FileDrop />

<div class="stack" style:--space="var(--gap)">
  <div class="row heading">
    <h1>Words to play with</h1>
    {#if yours.length}<a class="button primary" href={IMPORT_ADDRESS}>Add your words</a>{/if}
  </div>
  {#if yours.length}
    <Shelf title="Yours" entries={yours} />
    {#if !session.player?.account && session.signUp}
      <p><a href={accountAddress("/words")}>Create an account to keep them on every device</a></p>
    {/if}
  {:else if listing.items}
    <Invitation />
  {/if}
  {#if others.length}<Shelf title="For everyone" entries={others} />{/if}
  <ListEnd {listing} empty="This site has no decks or lists yet." />
</div>
