<script lang="ts">
  import type { RoundGame } from "../../api/schema";
  import type { ScreenProps } from "../game-ui";
  import Front from "./Front.svelte";
  import Phone from "./Phone.svelte";
  import Test from "./Test.svelte";

  let props: ScreenProps<RoundGame> = $props();
  const { you, alone } = $derived(props.game.view);
</script>

{#if you && alone}<Test {...props} />{:else if you}<Phone {...props} {you} />{:else}<Front
    {...props}
  />{/if}
