<!-- @component Finds the puzzle that the address asks for: one by its id, the day's, or the next. -->
<script lang="ts">
  import { messageOf, withQuery } from "../../api/client";
  import { puzzles } from "../../api/crossword";
  import ListChoice from "../../components/ListChoice.svelte";
  import Select from "../../components/Select.svelte";
  import ToolTabs from "../../components/ToolTabs.svelte";
  import { router } from "../../lib/router.svelte";
  import { session } from "../../lib/session.svelte";
  import { Task } from "../../lib/task.svelte";
  import PuzzleBoard from "./PuzzleBoard.svelte";

  let { id }: { id?: string } = $props();
  const kind = $derived(router.query.get("kind") ?? "common");
  const words = $derived(router.query.get("words") ?? "");
  const finding = new Task();
  const choose = (choice: Record<string, string>) =>
    router.amend(withQuery("", { kind, words, ...choice }));

  const next = () =>
    finding.run(async () => {
      const wanted = {
        words: words || null,
        common: kind === "common",
        mistakes: kind === "mistakes",
      };
      const found = await session.asPlayer(() => puzzles.next(wanted));
      router.go(withQuery(`/puzzles/${found.id}`, { kind, words }));
    });
</script>

<svelte:head><title>Puzzles · Wordhall</title></svelte:head>

<div class="stack" style:--space="0.375rem" style:--chrome="7rem">
  <ToolTabs />
  {#await id ? puzzles.show(id) : puzzles.daily()}
    <p class="table soft" role="status">Setting the table…</p>
  {:then set}
    <PuzzleBoard {set} {next} refusal={finding.refusal} />
  {:catch error}
    <h1>Puzzles</h1>
    <p class="refusal" role="alert">{messageOf(error)}</p>
  {/await}
  <div class="row choices">
    <Select
      label="Next, a puzzle with"
      value={kind}
      options={[
        ["common", "Common words"],
        ["any", "Any words"],
        ["mistakes", "My own mistakes"],
      ]}
      onchoose={(kind) => choose({ kind })}
    />
    <ListChoice value={words} onchoose={(words) => choose({ words })} />
    <button class="button" onclick={next}>Another puzzle</button>
  </div>
</div>

<style>
  .choices {
    align-items: end;
    justify-content: center;
    margin-top: 1rem;
  }
</style>
