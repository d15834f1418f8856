<!-- @component What waits for someone who has been here before, the most pressing first. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Home, OpenGame } from "../../api/schema";
  import {
    ALL_DECKS_ADDRESS,
    classAddress,
    clubAddress,
    studyAddress,
    tournamentAddress,
  } from "../../lib/browser/router.svelte";
  import AssignmentCard from "../classes/work/AssignmentCard.svelte";
  import { ownName } from "./api";
  import LinkCard from "./LinkCard.svelte";
  import OpenGameCard from "./OpenGameCard.svelte";
  import { wordedOr } from "../../locales/server";

  const [MOST_ALONE, MOST_TOURNAMENTS] = [3, 2];

  let { home }: { home: Home } = $props();
  const shared = $derived(home.games.filter(({ others }) => others.length));
  const alone = $derived(
    home.games.filter((it) => !it.others.length && !it.homework).slice(0, MOST_ALONE),
  );
  const beingLearned = $derived(
    home.homework.filter(({ goal }) => goal === "learn").map(({ deck }) => deck),
  );
  const decks = $derived(
    home.study.filter((it) => it.due + it.new_today && !beingLearned.includes(it.deck)),
  );
  const toTeach = $derived(home.invitations.length + home.classes.length);
</script>

{#snippet group(title: string, count: number, cards: Snippet)}
  <section class="stack space-2" aria-label={title} style:--cards={count}>
    <h2 class="label">{title}</h2>
    <div class="columns-that-fit">{@render cards()}</div>
  </section>
{/snippet}

{#snippet games(title: string, list: OpenGame[], isChallenge = false)}
  {#snippet cards()}
    {#each list as game (game.id)}<OpenGameCard {game} {isChallenge} />{/each}
  {/snippet}
  {#if list.length}{@render group(title, list.length, cards)}{/if}
{/snippet}

{#snippet homework()}
  {#each home.homework as assignment (assignment.id)}
    <AssignmentCard {assignment} />
  {:else}
    <p class="panel">Nothing to do just now.</p>
  {/each}
{/snippet}

{#snippet classes()}
  {#each home.pupil_of as { id, title } (id)}
    <LinkCard href={classAddress(id)} icon="people" {title} text="All your work and marks" />
  {/each}
  <LinkCard href="/join" icon="play" title="Join a round" text="With the PIN on the big screen" />
{/snippet}

{#snippet learning()}
  {#if decks.length > 1}
    <LinkCard
      href={ALL_DECKS_ADDRESS}
      icon="play"
      title="Study all decks"
      text="Cards today: {decks.reduce((sum, it) => sum + it.due + it.new_today, 0)}"
    />
  {/if}
  {#each decks as { deck, title, title_message, due, new_today } (deck)}
    <LinkCard
      href={studyAddress(deck)}
      icon="cards"
      title={wordedOr(title_message, title)}
      text="Due: {due} · New: {new_today}"
    />
  {/each}
{/snippet}

{#snippet teaching()}
  {#each home.invitations as { id, title } (id)}
    <LinkCard href={classAddress(id)} icon="people" {title} text="You are invited to teach it" />
  {/each}
  {#each home.classes as { id, title } (id)}
    <LinkCard href={classAddress(id)} icon="people" {title} text="Homework and live rounds" />
  {/each}
{/snippet}

{#snippet clubs()}
  {#each home.clubs as { id, title, role, tournaments, waiting } (id)}
    {#each tournaments.slice(0, MOST_TOURNAMENTS) as each (each.id)}
      <LinkCard
        href={tournamentAddress(each.id)}
        icon="play"
        title={each.title}
        text="On now at {title}"
      />
    {/each}
    <LinkCard
      href={clubAddress(id)}
      icon="people"
      {title}
      text={role === "waiting"
        ? "You have asked to join"
        : waiting
          ? `Asking to join: ${waiting}`
          : "The table and the week"}
    />
  {/each}
{/snippet}

<div class="row heading">
  <h1>Hello, <bdi>{ownName(home)}</bdi></h1>
  {#if home.streak}<a class="streak" href="/study">
      Days in a row: <strong>{home.streak}</strong>
    </a>{/if}
</div>
<div class="groups">
  {#if home.pupil_of.length}
    {@render group(
      `Homework for ${home.pupil_of.map(({ title }) => title).join(", ")}`,
      home.homework.length || 1,
      homework,
    )}
  {/if}
  {@render games(
    "Your turn",
    shared.filter(({ your_turn }) => your_turn),
  )}
  {@render games("Challenges", home.challenges, true)}
  {#if decks.length}{@render group("To learn today", decks.length, learning)}{/if}
  {#if home.pupil_of.length}{@render group("Your class", home.pupil_of.length + 1, classes)}{/if}
  {#if toTeach}{@render group("Classes", toTeach, teaching)}{/if}
  {#if home.clubs.length}{@render group("Clubs", home.clubs.length + 1, clubs)}{/if}
  {@render games(
    "Waiting for them",
    shared.filter(({ your_turn }) => !your_turn),
  )}
  {@render games("Carry on", alone)}
</div>

<style>
  h1 {
    overflow-wrap: anywhere;
  }

  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5) var(--space-2);
  }

  .groups:not(:has(section)) {
    display: none;
  }

  /* Small groups share a row, each as wide as its cards. */
  section {
    flex: var(--cards) 1 min(100%, var(--cards) * 19rem);
    align-content: start;
  }

  .streak {
    padding: var(--space-1) var(--space-3);
    border-radius: 1rem;
    background: var(--accent-wash);
    color: inherit;
    text-decoration: none;
  }
</style>
