<script lang="ts">
  import { listDecks, listLists } from "./api";
  import ListEnd from "../../components/states/ListEnd.svelte";
  import { Listing } from "../../api/listing.svelte";
  import { accountAddress } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import DropToImport from "./import/DropToImport.svelte";
  import ImportBanner from "./ImportBanner.svelte";
  import { IMPORT_ADDRESS } from "./kinds";
  import VocabularyList, { type Shown } from "./VocabularyList.svelte";

  const listing = new Listing<Shown>();
  listing.show(async () => {
    const [decks, lists] = await Promise.all([listDecks(), listLists()]);
    const items: Shown[] = [
      ...decks.map((deck) => ({ ...deck, kind: "decks" as const })),
      ...lists.map((list) => ({ ...list, kind: "lists" as const })),
    ];
    return { items };
  });
  const yours = $derived(listing.items?.filter((entry) => entry.yours) ?? []);
  const others = $derived(listing.items?.filter((entry) => !entry.yours) ?? []);
  const shared = $derived(others.filter((entry) => !entry.published));
  const published = $derived(others.filter((entry) => entry.published));
</script>

<svelte:head><title>Words · Wordhall</title></svelte:head>
<DropToImport />

<div class="stack" style:--space="var(--gap)">
  <div class="row heading">
    <h1>Words to play with</h1>
    {#if yours.length}<a class="button primary" href={IMPORT_ADDRESS}>Add your words</a>{/if}
  </div>
  {#if yours.length}
    <VocabularyList title="Yours" entries={yours} />
    {#if session.shouldSignUp}
      <p><a href={accountAddress("/words")}>Create an account to keep them on every device</a></p>
    {/if}
  {:else if listing.items}
    <ImportBanner />
  {/if}
  {#if shared.length}<VocabularyList title="Shared with you" entries={shared} />{/if}
  {#if published.length}<VocabularyList title="For everyone" entries={published} />{/if}
  <ListEnd {listing} empty="This site has no decks or lists yet." />
</div>
