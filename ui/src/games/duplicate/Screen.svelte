<script lang="ts">
  import type { DuplicateGame } from "../../api/schema";
  import type { ScreenProps } from "../game-ui";
  import Ending from "./Ending.svelte";
  import Front from "./Front.svelte";
  import Phone from "./Phone.svelte";

  let props: ScreenProps<DuplicateGame> = $props();
  const { view, over } = $derived(props.game);
</script>

{#if !view.you}
  <div class="stack">
    <Front {...props} />
    {#if over && view.played.length}<Ending game={props.game} />{/if}
  </div>
{:else if view.you.is_removed}
  <h2 class="table centred" role="status">The host has taken you out of this game.</h2>
{:else if over}
  <Ending game={props.game} />
{:else}
  <Phone {...props} you={view.you} />
{/if}
