<!-- @component Past opponents, and challenging one of them or any account. -->
<script lang="ts">
  import { messageOf } from "../../api/client";
  import { people } from "./api";
  import type { Opponent } from "../../api/schema";
  import AwaitingSession from "../../components/states/AwaitingSession.svelte";
  import Field from "../../components/forms/Field.svelte";
  import Select from "../../components/forms/Select.svelte";
  import type { Kind } from "../../games/game-ui";
  import { KINDS, uiOf } from "../../games/registry";
  import { session, startGame } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";

  const forSeveral = KINDS.filter((kind) => uiOf(kind).bots);
  let kind = $state<Kind>(forSeveral[0]);
  let name = $state("");
  let form: HTMLFormElement;
  let changes = $state(0);
  const known = $derived((void changes, session.player ? people.known() : { people: [] }));
  const task = new Task();

  function challenge(seat: string) {
    const options = uiOf(kind).readOptions(new FormData(form));
    void task.run(() => startGame({ kind, options, seats: ["you", seat] }));
  }

  const block = ({ id, blocked }: Opponent) =>
    task.run(() => people.block(id, !blocked).then(() => changes++));
</script>

<svelte:head><title>People · Wordhall</title></svelte:head>

<div class="stack">
  <h1>People</h1>
  <form
    class="panel stack"
    style:--space="0.6rem"
    novalidate
    bind:this={form}
    onsubmit={(event) => (event.preventDefault(), challenge(`@${name}`))}
  >
    {const { Fields } = $derived(uiOf(kind))}
    <div class="columns-that-fit" style:--column="14rem">
      <Select
        label="Game"
        bind:value={kind}
        options={forSeveral.map((each) => [each, uiOf(each).title])}
      />
      {#if !session.player?.pupil}
        <Field label="An account's name" autocomplete="off" bind:value={name} />
      {/if}
    </div>
    <details>
      <summary>Options</summary>
      <div class="stack" style:--space="0.75rem"><Fields /></div>
    </details>
    {#if !session.player?.pupil}<p><button class="button primary">Send a challenge</button></p>{/if}
    <p class="refusal" role="alert">{task.refusal}</p>
  </form>
  {#await known then { people }}
    <ul class="plain-list columns-that-fit" aria-label="Opponents">
      {#each people as person (person.id)}
        <li class="panel stack" style:--space="0.4rem">
          <h2>
            <bdi>{person.name}</bdi>
            {#if person.automatic}<small class="label">Bot</small>{/if}
          </h2>
          <p>Won {person.won} · Lost {person.lost} · Tied {person.tied}</p>
          <div class="row">
            <button
              class="button"
              aria-label="Challenge {person.name}"
              onclick={() => challenge(`#${person.id}`)}
            >
              <!-- @wc-context: to a game -->
              Challenge
            </button>
            <button class="button quiet" onclick={() => block(person)}>
              {person.blocked ? "Allow their challenges" : "Refuse their challenges"}
            </button>
          </div>
        </li>
      {/each}
    </ul>
    {#if !session.loaded}
      <AwaitingSession />
    {:else if !people.length}
      <p class="soft">
        Those you play will be listed here, with the score between you. For someone with no account,
        <a href="/#games">start a game</a> and send them its link.
      </p>
    {/if}
  {:catch error}
    <p class="refusal">{messageOf(error)}</p>
  {/await}
</div>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
</style>
