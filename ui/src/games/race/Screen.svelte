<script lang="ts">
  import type { RaceGame } from "../../api/schema";
  import { serverNow } from "../../lib/clock.svelte";
  import type { ScreenProps } from "../game-ui";
  import Front from "./Front.svelte";
  import Phone from "./Phone.svelte";

  let props: ScreenProps<RaceGame> = $props();
  const { you, ends_at, minutes } = $derived(props.game.view);
  const now = $derived(props.frozen || props.game.over ? props.game.at : serverNow());
  const secondsLeft = $derived(
    Math.min(60 * minutes, Math.max(0, Math.ceil((ends_at ?? Infinity) - now))),
  );
</script>

{#if you}<Phone {...props} {you} {secondsLeft} />{:else}<Front {...props} {secondsLeft} />{/if}
