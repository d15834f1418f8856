<!-- @component Changes an assignment, or sets a draft. Only what the teacher changed is sent. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import type { AssignmentChange, AssignmentPage } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import Form from "../../../components/forms/Form.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { classAddress, reportAddress, router } from "../../../lib/browser/router.svelte";
  import { dateValue } from "../../../lib/text/dates";
  import { assignments } from "../api";
  import { goalName } from "../goals";
  import { removeAssignment } from "../removal";
  import { endOf, startOf } from "./plan";
  import PupilChoice from "./PupilChoice.svelte";
  import RulesFields from "./RulesFields.svelte";
  import TurnFields from "./TurnFields.svelte";
  import WordChoice from "./WordChoice.svelte";

  let { assignment }: { assignment: AssignmentPage } = $props();
  const { id, class_id, task, begun } = untrack(() => assignment);
  const dayOf = (at: number | null) => (at ? dateValue(new Date(1000 * at)) : "");
  const { title, items, pupils, direction, forgive_slips, tries, seconds, effects } = task;
  const { turns, common } = task;
  const rules = { direction, forgive_slips, tries, seconds, effects, turns, common };
  const before = { title, items, pupils, opens: dayOf(task.opens), due: dayOf(task.due), ...rules };
  let terms = $state({ ...before });
  let isSpelling = $state(false);
  const action = new Action();

  async function save() {
    const names = Object.keys(before) as (keyof typeof before)[];
    const changed = names.filter(
      (name) => JSON.stringify(terms[name]) !== JSON.stringify(before[name]),
    );
    const now = { ...terms, opens: startOf(terms.opens), due: endOf(terms.due) };
    const sent = task.draft ? [...changed, "opens" as const] : changed;
    const change: AssignmentChange = Object.fromEntries(sent.map((name) => [name, now[name]]));
    await assignments.change(class_id, id, change);
    router.go(reportAddress(class_id, id));
  }
</script>

<Form class="stack space-wide" onsend={() => action.run(save)}>
  <div class="row heading">
    <h1>{task.draft ? "Set this draft" : "Edit homework"}</h1>
    <span class="label">{goalName(task)}</span>
  </div>
  <section class="panel stack space-3">
    <div class="columns-that-fit" style:--column="13rem">
      <Field label="Title" required maxlength={100} bind:value={terms.title} />
      {#if task.goal !== "round"}
        <Field label="Opens, if not now" type="date" bind:value={terms.opens} />
        <Field
          label="Due, if it has a date"
          type="date"
          refusal={action.refusalOf("due")}
          bind:value={terms.due}
        />
        <PupilChoice id={class_id} label="For" bind:chosen={terms.pupils} />
      {/if}
      {#if task.goal === "test" || (task.goal === "play" && task.game === "memory")}
        <RulesFields
          bind:rules={terms}
          isTest={task.goal === "test"}
          hasDirection={!begun && !isSpelling}
        />
      {:else if task.is_graded}
        <TurnFields bind:rules={terms} {begun} />
      {/if}
    </div>
    {#if task.is_graded}
      <!-- It has no words to choose. -->
    {:else if begun}
      <p class="soft">
        Pupils have begun, so the words and how they are asked stay the same for everyone. Anyone
        who has begun keeps the work.
      </p>
    {:else}
      <WordChoice
        {id}
        deck={task.deck}
        bind:chosen={terms.items}
        onread={(is) => (isSpelling = is)}
      />
    {/if}
    <div class="row">
      <button class="button primary">{task.draft ? "Set homework" : "Save"}</button>
      <a class="button" href={task.draft ? classAddress(class_id) : reportAddress(class_id, id)}>
        Cancel
      </a>
      <button
        type="button"
        class="button quiet"
        onclick={() => action.run(() => removeAssignment(class_id, id, title))}
      >
        Delete…
      </button>
    </div>
    <ErrorMessage text={action.refusalOf("due") ? "" : action.refusal} />
  </section>
</Form>
