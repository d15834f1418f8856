<!-- @component What is on in a club, how its members stand, and whom to challenge. -->
<script lang="ts">
  import type { ClubPage, ListedTournament } from "../../api/schema";
  import Empty from "../../components/states/Empty.svelte";
  import { uiOf } from "../../games/registry";
  import { clubAddress, profileAddress, tournamentAddress } from "../../lib/browser/router.svelte";
  import { ratingOf, withHalf } from "../../lib/numbers";
  import { dayOf } from "../../lib/text/dates";
  import ChallengeButton from "../people/ChallengeButton.svelte";
  import Results from "../people/Results.svelte";
  import Week from "./Week.svelte";

  let { club }: { club: ClubPage } = $props();
  const { tournaments = [], tables = [], members = [], games = [] } = $derived(club);
  const onNow = $derived(tournaments.filter(({ finished }) => !finished));
  const past = $derived(tournaments.filter(({ finished }) => finished));
  const opponents = $derived(members.filter((it) => it.may_challenge && it.role !== "waiting"));
  const profiles = $derived(new Map(members.map(({ id, profile }) => [id, profile])));
</script>

{#snippet cards(list: ListedTournament[])}
  <ul class="plain-list columns-that-fit">
    {#each list as { id, title, created_at, players, rounds } (id)}
      <li>
        <a class="panel link-card" href={tournamentAddress(id)}>
          <span class="stack space-half">
            <strong><bdi>{title}</bdi></strong>
            <span class="soft">{dayOf(created_at)} · Players: {players} · Rounds: {rounds}</span>
          </span>
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

{#if club.role === "director"}
  <p class="row">
    <a class="button primary" href="{clubAddress(club.id)}/new">Start a tournament</a>
    {#if members.length === 1}<a class="button" href="{clubAddress(club.id)}/members">
        Invite members
      </a>{/if}
  </p>
{/if}
{#if onNow.length}
  <section class="stack space-2" aria-labelledby="on-now">
    <h2 id="on-now" class="label">On now</h2>
    {@render cards(onNow)}
  </section>
{/if}
<div class="columns-that-fit" style:--column="24rem">
  <div class="stack">
    {#each tables as { kind, rows } (kind)}
      <section class="panel stack space-2" aria-labelledby="table-{kind}">
        <h2 id="table-{kind}">The table: {uiOf(kind).title}</h2>
        <table class="ranking" aria-labelledby="table-{kind}">
          <thead class="label">
            <tr>
              <th scope="col" class="name">Player</th>
              <th scope="col">Wins</th>
              <th scope="col">Rating</th>
            </tr>
          </thead>
          <tbody>
            {#each rows as row (row.id)}
              {const profile = $derived(profiles.get(row.id))}
              <tr class={{ yours: row.id === club.you }}>
                <th scope="row" class="name">
                  {#if profile}<a href={profileAddress(profile)}>
                      {row.name}
                    </a>{:else}{row.name}{/if}
                </th>
                <td>
                  <strong>{withHalf(row.won + row.tied / 2)}</strong><span class="soft">
                    –{withHalf(row.lost + row.tied / 2)}
                  </span>
                </td>
                <td>{ratingOf(row)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
        {#if rows.some(({ provisional }) => provisional)}
          <small class="soft">
            A rating has a ? until enough games have been played to be sure of it.
          </small>
        {/if}
      </section>
    {:else}
      <section class="panel stack space-2">
        <h2>The table</h2>
        <Empty>It begins with the first game between two members.</Empty>
      </section>
    {/each}
    {#if games.length}<Results {games} />{/if}
  </div>
  <div class="stack">
    {#if members.length}<Week id={club.id} you={club.you!} />{/if}
    {#if opponents.length}
      <section class="panel stack space-2" aria-labelledby="opponents">
        <h2 id="opponents">Play someone</h2>
        <ul class="plain-list stack space-1">
          {#each opponents as { id, name, profile } (id)}
            <li class="row opponent">
              <a href={profileAddress(profile)}><bdi>{name}</bdi></a>
              <ChallengeButton id={profile} {name} />
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
</div>
{#if past.length}
  <section class="stack space-2" aria-labelledby="past">
    <h2 id="past" class="label">Earlier tournaments</h2>
    {@render cards(past)}
  </section>
{/if}

<style>
  div.columns-that-fit {
    align-items: start;
  }

  .opponent {
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  .opponent a {
    color: inherit;
    font-weight: 700;
  }
</style>
