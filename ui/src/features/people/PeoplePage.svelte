<!-- @component Past opponents, and challenging one of them or any account. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../api/action.svelte";
  import type { Opponent } from "../../api/schema";
  import { session } from "../../api/session.svelte";
  import { startGame } from "../../api/start-game";
  import Field from "../../components/forms/Field.svelte";
  import Form from "../../components/forms/Form.svelte";
  import Select from "../../components/forms/Select.svelte";
  import AwaitingSession from "../../components/states/AwaitingSession.svelte";
  import Empty from "../../components/states/Empty.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import type { Kind } from "../../games/game-ui";
  import { KINDS, uiOf } from "../../games/registry";
  import { people } from "./api";

  const forSeveral = KINDS.filter((kind) => uiOf(kind).bots);
  let kind = $state<Kind>(forSeveral[0]);
  let name = $state("");
  let form: HTMLFormElement;
  const known = createQuery(people.knownQuery);
  const opponents = $derived(known.data?.people ?? []);
  const action = new Action();

  function challenge(seat: string) {
    const options = uiOf(kind).readOptions(new FormData(form));
    void action.run(() => startGame({ kind, options, seats: ["you", seat] }));
  }

  const block = ({ id, blocked }: Opponent) => action.run(() => people.block(id, !blocked));
</script>

<svelte:head><title>People · Wordhall</title></svelte:head>

<div class="stack">
  <h1>People</h1>
  <Form
    class="panel stack space-2"
    novalidate
    {@attach (element: HTMLFormElement) => void (form = element)}
    onsend={() => challenge(`@${name}`)}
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
      <div class="stack space-3"><Fields /></div>
    </details>
    {#if !session.player?.pupil}<p><button class="button primary">Send a challenge</button></p>{/if}
    <ErrorMessage text={action.refusal} />
  </Form>
  {#if known.error}
    <ErrorMessage text={known.error.message} />
  {:else if !known.isLoading}
    <ul class="plain-list columns-that-fit" aria-label="Opponents">
      {#each opponents as person (person.id)}
        <li class="panel stack space-2">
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
    {:else if !opponents.length}
      <Empty>
        Those you play will be listed here, with the score between you. For someone with no account,
        <a href="/#games">start a game</a> and send them its link.
      </Empty>
    {/if}
  {/if}
</div>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
</style>
