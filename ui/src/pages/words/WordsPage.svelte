<!-- @component Every page under /words. -->
<script lang="ts">
  import Notice from "../../components/Notice.svelte";
  import { router } from "../../lib/router.svelte";
  import DeckScreen from "./DeckScreen.svelte";
  import ImportPage from "./import/ImportPage.svelte";
  import ListScreen from "./ListScreen.svelte";
  import ShelvesPage from "./ShelvesPage.svelte";

  const [section, name] = router.path.split("/").slice(2).map(decoded);

  function decoded(part: string): string {
    try {
      return decodeURIComponent(part);
    } catch {
      // A link cut off inside an escape names nothing, and the server says so.
      return part;
    }
  }
</script>

{#if !section}
  <ShelvesPage />
{:else if section === "import"}
  <ImportPage />
{:else if section === "decks" && name}
  <DeckScreen {name} />
{:else if section === "lists" && name}
  <ListScreen {name} />
{:else}
  <Notice title="No such page" text="Nothing lives at this address." />
{/if}
