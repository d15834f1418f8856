<!-- @component The day's result, if a finished game was its player's attempt at a daily deal. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { queryOf } from "../../api/cache";
  import type { Game } from "../../api/schema";
  import { uiOf } from "../../games/registry";
  import { dealAddress } from "../../lib/browser/router.svelte";
  import { worded } from "../../locales/server";
  import DayResult from "./DayResult.svelte";

  let { game, dealId }: { game: Game; dealId: string } = $props();
  const ui = $derived(uiOf(game.kind));
  const deal = createQuery(() =>
    queryOf("/deals/{deal_id}", { params: { path: { deal_id: dealId } } }),
  );
</script>

{#if deal.data?.day && deal.data.your_game === game.id}
  <DayResult
    title={ui.title}
    day={deal.data.day}
    line={ui.resultLine?.(game) ?? worded(game.message!)}
    path={dealAddress(dealId)}
  />
{/if}
