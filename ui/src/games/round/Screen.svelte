<script lang="ts">
  import type { RoundGame } from "../../api/schema";
  import type { ScreenProps } from "../game-ui";
  import Front from "./Front.svelte";
  import Phone from "./Phone.svelte";

  let props: ScreenProps<RoundGame> = $props();
  const { you } = $derived(props.game.view);
</script>

{#if you}<Phone {...props} {you} />{:else}<Front {...props} />{/if}
