<!-- @component Sets lists of words for several classes at once, or starts a live game of one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import { newKey, Refusal, withRetries } from "../../../api/client";
  import type { Assignment, ClassAssignment, ListedClass } from "../../../api/schema";
  import { startGame } from "../../../api/start-game";
  import Field from "../../../components/forms/Field.svelte";
  import FileDrop from "../../../components/forms/FileDrop.svelte";
  import Form from "../../../components/forms/Form.svelte";
  import Select from "../../../components/forms/Select.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { Remembered } from "../../../lib/browser/remembered.svelte";
  import { router, setWorkAddress } from "../../../lib/browser/router.svelte";
  import { serverNow } from "../../../lib/clock.svelte";
  import { dateValue, weekdayOf } from "../../../lib/text/dates";
  import { decks } from "../../words/api";
  import { assignments } from "../api";
  import ListFields from "./ListFields.svelte";
  import {
    assignmentsOf,
    type List,
    newList,
    newPlan,
    type Plan,
    sourceKey,
    sourceOf,
  } from "./plan";
  import RulesFields from "./RulesFields.svelte";
  import WorkSet from "./WorkSet.svelte";

  let { taught }: { taught: ListedClass[] } = $props();
  const NO_WORDS = "Paste some words first.";
  const NO_CLASS = "Tick at least one class for each list.";
  type Draft = { key: string; lists: List[]; plan: Plan };
  // A reload or a look at another page loses nothing that was typed.
  const kept = new Remembered<Draft | null>(`setting${location.search}`, null, "sessionStorage");
  let draft = $state(kept.value ?? untrack(fresh));
  let made = $state.raw<Assignment[]>();
  const spellings = $state<boolean[]>([]);
  const { lists, plan } = $derived(draft);
  const today = dateValue(new Date(1000 * untrack(serverNow)));
  const action = new Action();

  $effect(() => {
    kept.value = made ? null : $state.snapshot(draft);
  });

  function fresh(): Draft {
    const list = newList(router.query.get("deck"));
    const first = taught.length === 1 ? taught[0].id : router.query.get("class");
    if (first) list.classes[first] = null;
    return { key: newKey(), lists: [list], plan: newPlan(new Date(1000 * serverNow())) };
  }

  function titleOf(list: List, at: number): string {
    if (list.title.trim() || !list.isPasted) return list.title.trim();
    const day = weekdayOf(
      Date.parse(`${(plan.aim === "week" && plan.testDay) || plan.due}T12:00`) / 1000 ||
        serverNow(),
    );
    return (
      (spellings[at] ? `Spellings for ${day}` : `Words for ${day}`) + (at ? ` (${at + 1})` : "")
    );
  }

  async function deckOf(list: List, at: number): Promise<string> {
    if (!list.isPasted) return list.deck;
    if (!sourceKey(list)) throw new Refusal(422, "empty", NO_WORDS);
    const from = JSON.stringify([sourceKey(list), list.reading]);
    if (list.saved?.from !== from) {
      const query = { ...list.reading, title: titleOf(list, at) };
      list.saved = { name: (await decks.add(sourceOf(list), query)).name, from };
    }
    return list.saved.name;
  }

  const partOf = (list: List) => (!list.isPasted && list.part) || null;
  const classesOf = (list: List) => taught.filter(({ id }) => id in list.classes);

  async function assign() {
    if (!lists.every((list) => classesOf(list).length)) throw new Refusal(422, "empty", NO_CLASS);
    const wanted: ClassAssignment[] = [];
    for (const [at, list] of lists.entries()) {
      const words = { deck: await deckOf(list, at), part: partOf(list), title: titleOf(list, at) };
      for (const { id } of classesOf(list)) {
        const who = { class_id: id, pupils: list.classes[id] };
        wanted.push(...assignmentsOf(plan).map((terms) => ({ ...words, ...who, ...terms })));
      }
    }
    made = (await withRetries(() => assignments.addAll(wanted, draft.key))).assignments;
  }

  async function startLive(kind: "round" | "race") {
    const words = { deck: await deckOf(lists[0], 0), part: partOf(lists[0]) };
    const [only, other] = classesOf(lists[0]);
    const options = kind === "round" ? { ...words, encores: true } : words;
    await startGame({ kind, options }, other ? null : only?.id);
  }
</script>

{#if made}
  <WorkSet {made} {taught} onmore={() => ([draft, made] = [fresh(), undefined])} />
{:else}
  <FileDrop
    onfile={(file) => Object.assign(lists.at(-1)!, { file, isPasted: true, reading: {} })}
  />
  <Form class="stack space-wide" onsend={() => action.run(assign)}>
    <div class="row heading">
      <h1>Set work</h1>
      <a
        href={setWorkAddress({ class: router.query.get("class") ?? undefined, game: "duplicate" })}
      >
        Set a game of Duplicate instead
      </a>
    </div>
    {#each lists as list, at (list)}
      <section class="panel stack space-3">
        <div class="row heading">
          <h2>{at ? `List ${at + 1}` : "The words"}</h2>
          {#if at}
            <button type="button" class="button quiet" onclick={() => lists.splice(at, 1)}>
              Remove
            </button>
          {/if}
        </div>
        <ListFields bind:list={lists[at]} {taught} onread={(is) => (spellings[at] = is)} />
      </section>
    {/each}
    <p>
      <button type="button" class="button" onclick={() => lists.push(newList())}>
        Add another list
      </button>
    </p>
    <section class="panel stack space-3">
      <h2>The work</h2>
      <div class="columns-that-fit" style:--column="13rem">
        <Select
          label="Homework is to"
          bind:value={plan.aim}
          options={[
            ["week", "Learn, then take a test"],
            ["learn", "Learn the words"],
            ["test", "Take a test"],
            ["memory", "Play Memory"],
            ["hand", "Find a hidden word"],
          ]}
        />
        <Field label="Opens, if not now" type="date" bind:value={plan.opens} />
        <Field
          label={plan.aim === "week" ? "Learn by" : "Due, if it has a date"}
          type="date"
          min={plan.opens || today}
          refusal={action.refusalOf("due")}
          bind:value={plan.due}
        />
        {#if plan.aim === "week"}
          <Field
            label="Test on"
            type="date"
            required
            min={plan.due || plan.opens || today}
            bind:value={plan.testDay}
          />
        {/if}
        {#if ["week", "test", "memory"].includes(plan.aim)}
          <RulesFields
            bind:rules={draft.plan}
            isTest={plan.aim !== "memory"}
            hasDirection={lists.some((_, at) => !spellings[at])}
          />
        {/if}
      </div>
      <div class="row">
        <button class="button primary">Set homework</button>
        {#if lists.length === 1}
          <button type="button" class="button" onclick={() => action.run(() => startLive("round"))}>
            Start a round now
          </button>
          <button type="button" class="button" onclick={() => action.run(() => startLive("race"))}>
            Start a race now
          </button>
        {/if}
      </div>
      <ErrorMessage text={action.refusalOf("due") ? "" : action.refusal} />
    </section>
  </Form>
{/if}
