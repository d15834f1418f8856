<!-- @component The members' daily deals: the week's table, and today's scores. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import Icon from "../../components/graphics/Icon.svelte";
  import Empty from "../../components/states/Empty.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { uiOf } from "../../games/registry";
  import { dealAddress } from "../../lib/browser/router.svelte";
  import { dayOf } from "../../lib/text/dates";
  import { clubs } from "./api";

  let { id, you }: { id: string; you: string } = $props();
  let day = $state<string>();
  const asked = createQuery(() => clubs.weekQuery(id, day));
</script>

{#if asked.data}
  {const { monday, before, after, rows, today } = $derived(asked.data)}
  <section class="panel stack space-2" aria-labelledby="week">
    <div class="row heading">
      <h2 id="week" aria-live="polite">
        {after ? `The week of ${dayOf(Date.parse(`${monday}T12:00`) / 1000)}` : "This week"}
      </h2>
      <div>
        <button
          class="button quiet"
          aria-label="The week before"
          disabled={!before}
          onclick={() => (day = before!)}
        >
          <Icon name="back" />
        </button>
        <button
          class="button quiet"
          aria-label="The week after"
          disabled={!after}
          onclick={() => (day = after!)}
        >
          <Icon name="forward" />
        </button>
      </div>
    </div>
    {#if rows.length}
      <table class="ranking" aria-labelledby="week">
        <thead class="label">
          <tr>
            <th scope="col" class="name">Player</th>
            <th scope="col">Deals</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {#each rows as { id, name, deals, points } (id)}
            <tr class={{ yours: id === you }}>
              <th scope="row" class="name"><bdi>{name}</bdi></th>
              <td>{deals}</td>
              <td><strong>{points}</strong></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <Empty>Each daily deal earns a point, and one more for each member you beat.</Empty>
    {#each today as { id, kind, scores } (id)}
      <div>
        <a href={dealAddress(id)}>Today: {uiOf(kind).title}</a>
        <ol class="plain-list row">
          {#each scores as { name, rank, score }}
            <li><span class="soft">{rank}.</span> <bdi>{name}</bdi> <strong>{score}</strong></li>
          {/each}
        </ol>
      </div>
    {/each}
    <p><a class="button" href="/daily">Play today's deals</a></p>
  </section>
{:else if asked.error}
  <ErrorMessage text={asked.error.message} />
{/if}

<style>
  ol {
    gap: 0 var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
