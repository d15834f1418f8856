<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { session } from "../../api/session.svelte";
  import { daily } from "../daily/api";
  import DayButtons from "../daily/DayButtons.svelte";
  import Streak from "../daily/Streak.svelte";
  import LinkCard from "./LinkCard.svelte";

  const week = createQuery(() => ({ ...daily.weekQuery(), enabled: !!session.player }));
</script>

<section class="stack space-2" aria-labelledby="today">
  <h2 id="today" class="label">Today</h2>
  <div class="columns-that-fit">
    <LinkCard href="/puzzles" icon="spark" title="Today's puzzle" text="One board, one best play" />
    <LinkCard href="/people" icon="people" title="People" text="Challenge someone to a game" />
  </div>
  <div class="row">
    <span class="soft">Today's deals:</span>
    <DayButtons plays={week.data?.days[0].plays} />
  </div>
  <div class="row">
    {#if week.data}<Streak archive={week.data} />{/if}
    <a class="button quiet" href="/daily">Earlier days</a>
  </div>
</section>
