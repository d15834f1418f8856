<!-- @component Sets an assignment, or starts a round, from a deck or a list just pasted. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../api/action.svelte";
  import type { NewAssignment } from "../../api/schema";
  import { startGame } from "../../api/start-game";
  import Field from "../../components/forms/Field.svelte";
  import Select from "../../components/forms/Select.svelte";
  import TextArea from "../../components/forms/TextArea.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { dayOf } from "../../lib/text/dates";
  import { decks } from "../words/api";
  import DeckSelect from "../words/choice/DeckSelect.svelte";
  import { assignments } from "./api";

  let { id }: { id: string } = $props();
  let isPasting = $state(true);
  let pasted = $state("");
  let title = $state("");
  let deck = $state("animals");
  let part = $state("");
  let goal = $state("learn");
  let due = $state("");
  let seconds = $state(0);
  let effects = $state(0);
  let note = $state("");
  const action = new Action();
  // If they cannot be had, setting the assignment will say what is wrong.
  const parts = createQuery(() => ({ ...decks.partsQuery(deck), enabled: !isPasting }));

  async function chosenDeck() {
    note = "";
    if (!isPasting) return deck;
    const { name, size, skipped } = await decks.addPasted(
      pasted,
      title || dayOf(Date.now() / 1000),
    );
    [deck, part, isPasting, pasted] = [name, "", false, ""];
    note = skipped ? `Pairs read: ${size}. Lines left out: ${skipped}.` : `Pairs read: ${size}.`;
    return name;
  }

  async function assign() {
    const [aim, game = "memory"] = goal.split(":") as [NewAssignment["goal"], string?];
    const by = due ? new Date(`${due}T23:59`).toISOString() : null;
    const terms = { title, goal: aim, game, due: by, seconds: seconds || null, effects };
    await assignments.add(id, { deck: await chosenDeck(), part: part || null, ...terms });
  }

  async function startRound() {
    const options = {
      deck: await chosenDeck(),
      part: part || null,
      questions: null,
      encores: true,
    };
    await startGame({ kind: "round", options });
  }
</script>

<section class="panel stack space-2">
  <h2>Words for the class</h2>
  <Select
    label="From"
    bind:value={isPasting}
    options={[
      [true, "A list that I paste"],
      [false, "A deck"],
    ]}
  />
  {#if isPasting}
    <TextArea
      label="A word and its meaning on each line"
      placeholder="el perro - dog"
      bind:value={pasted}
    />
  {:else}
    <DeckSelect bind:deck={() => deck, (to) => ([deck, part] = [to, ""])} />
    {#if parts.data?.parts.length}
      {const named = $derived(
        parts.data.parts.map(({ name, size }): [string, string] => [name, `${name} (${size})`]),
      )}
      <Select label="Part" bind:value={part} options={[["", "Everything"], ...named]} />
    {/if}
  {/if}
  <div class="columns-that-fit" style:--column="11rem">
    <Field label="Title, if you like" bind:value={title} />
    <Select
      label="Homework is to"
      bind:value={goal}
      options={[
        ["learn", "Learn the words"],
        ["test", "Take a test"],
        ["play:memory", "Play Memory"],
        ["play:hand", "Find a hidden word"],
      ]}
    />
    <Field label="Due, if it has a date" type="date" bind:value={due} />
    {#if ["test", "play:memory"].includes(goal)}
      <Select
        label="Timer"
        bind:value={seconds}
        options={[
          [0, "Off"],
          [10, "10 s"],
          [20, "20 s"],
          [60, "60 s"],
        ]}
      />
    {/if}
    {#if goal === "play:memory"}
      <Select
        label="Effect cards"
        bind:value={effects}
        options={[
          [0, "Off"],
          [4, "On"],
        ]}
      />
    {/if}
  </div>
  <div class="row">
    <button class="button primary" onclick={() => action.run(assign)}>Set homework</button>
    <button class="button" onclick={() => action.run(startRound)}>Start a round now</button>
  </div>
  <p class="soft" role="status">{note}</p>
  <ErrorMessage text={action.refusal} />
</section>
