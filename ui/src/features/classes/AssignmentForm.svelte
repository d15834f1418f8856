<!-- @component Sets homework, or starts a round, from a deck or a list just pasted. -->
<script lang="ts">
  import { classes } from "./api";
  import type { NewAssignment } from "../../api/schema";
  import { addPasted, partsOf } from "../words/api";
  import DeckSelect from "../words/choice/DeckSelect.svelte";
  import Field from "../../components/forms/Field.svelte";
  import Select from "../../components/forms/Select.svelte";
  import TextArea from "../../components/forms/TextArea.svelte";
  import { dayOf } from "../../lib/text/dates";
  import { startGame } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";

  let { id, reload }: { id: string; reload: () => Promise<unknown> } = $props();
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
  const task = new Task();

  async function chosenDeck() {
    note = "";
    if (!isPasting) return deck;
    const { name, size, skipped } = await addPasted(pasted, title || dayOf(Date.now() / 1000));
    [deck, part, isPasting, pasted] = [name, "", false, ""];
    note = skipped ? `Pairs read: ${size}. Lines left out: ${skipped}.` : `Pairs read: ${size}.`;
    return name;
  }

  async function assign() {
    const [aim, game = "memory"] = goal.split(":") as [NewAssignment["goal"], string?];
    const by = due ? new Date(`${due}T23:59`).toISOString() : null;
    const terms = { title, goal: aim, game, due: by, seconds: seconds || null, effects };
    await classes.assign(id, { deck: await chosenDeck(), part: part || null, ...terms });
    await reload();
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

<section class="panel stack" style:--space="0.625rem">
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
    {#await partsOf(deck) then parts}
      {#if parts.length}
        {const named = parts.map(({ name, size }): [string, string] => [name, `${name} (${size})`])}
        <Select label="Part" bind:value={part} options={[["", "Everything"], ...named]} />
      {/if}
    {:catch}
      <!-- Setting it will say what is wrong. -->
    {/await}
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
    <button class="button primary" onclick={() => task.run(assign)}>Set homework</button>
    <button class="button" onclick={() => task.run(startRound)}>Start a round now</button>
  </div>
  <p class="soft" role="status">{note}</p>
  <p class="refusal" role="alert">{task.refusal}</p>
</section>
