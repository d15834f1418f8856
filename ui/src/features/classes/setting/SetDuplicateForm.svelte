<!-- @component Sets a game of Duplicate, which needs no words, for several classes at once. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import { newKey, Refusal, withRetries } from "../../../api/client";
  import type { Assignment, ListedClass } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import Form from "../../../components/forms/Form.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { router } from "../../../lib/browser/router.svelte";
  import { assignments } from "../api";
  import ClassChoice from "./ClassChoice.svelte";
  import { endOf, type List, startOf } from "./plan";
  import TurnFields, { type TurnRules } from "./TurnFields.svelte";
  import WorkSet from "./WorkSet.svelte";

  let { taught }: { taught: ListedClass[] } = $props();
  const NO_CLASS = "Tick at least one class.";
  const first = untrack(() => (taught.length === 1 ? taught[0].id : router.query.get("class")));
  let classes = $state<List["classes"]>(first ? { [first]: null } : {});
  let rules = $state<TurnRules>({ turns: 5, common: true, seconds: null });
  let [title, opens, due] = $state(["", "", ""]);
  let made = $state.raw<Assignment[]>();
  let key = newKey();
  const action = new Action();

  async function assign() {
    const chosen = taught.filter(({ id }) => id in classes);
    if (!chosen.length) throw new Refusal(422, "empty", NO_CLASS);
    const dates = { opens: startOf(opens), due: endOf(due) };
    const terms = {
      goal: "play" as const,
      game: "duplicate",
      title: title.trim(),
      ...rules,
      ...dates,
    };
    const wanted = chosen.map(({ id }) => ({ ...terms, class_id: id, pupils: classes[id] }));
    made = (await withRetries(() => assignments.addAll(wanted, key))).assignments;
  }
</script>

{#if made}
  <WorkSet {made} {taught} onmore={() => ([key, made] = [newKey(), undefined])} />
{:else}
  <Form class="stack space-wide" onsend={() => action.run(assign)}>
    <div class="row heading"><h1>Set Duplicate</h1></div>
    <section class="panel stack space-3">
      <p class="soft">
        Everyone in a class gets the same racks. A pupil's mark is their total as a share of the
        best.
      </p>
      <ClassChoice bind:classes {taught} />
      <div class="columns-that-fit" style:--column="13rem">
        <Field label="Title, if you like" maxlength={100} bind:value={title} />
        <Field label="Opens, if not now" type="date" bind:value={opens} />
        <Field
          label="Due, if it has a date"
          type="date"
          refusal={action.refusalOf("due")}
          bind:value={due}
        />
        <TurnFields bind:rules />
      </div>
      <p><button class="button primary">Set homework</button></p>
      <ErrorMessage text={action.refusalOf("due") ? "" : action.refusal} />
    </section>
  </Form>
{/if}
