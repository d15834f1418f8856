<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../api/action.svelte";
  import type { Written } from "../../api/schema";
  import { startGame } from "../../api/start-game";
  import { isLossConfirmed } from "../../components/dialogs/confirmation";
  import Empty from "../../components/states/Empty.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import Loading from "../../components/states/Loading.svelte";
  import Notice from "../../components/states/Notice.svelte";
  import { classAddress, router } from "../../lib/browser/router.svelte";
  import { momentOf } from "../../lib/text/dates";
  import { assignments } from "./api";
  import Corrections from "./Corrections.svelte";
  import ReportGrid from "./ReportGrid.svelte";

  let { id, assignment }: { id: string; assignment: string } = $props();
  const loaded = createQuery(() => assignments.reportQuery(id, assignment));
  const report = $derived(loaded.data);
  const missed = $derived(
    (report?.items ?? [])
      .filter((it) => it.missed)
      .sort((a, b) => b.missed - a.missed)
      .slice(0, 12),
  );
  const items = $derived(missed.map((item) => item.id));
  const present = $derived(report?.pupils.filter(({ left }) => !left) ?? []);
  const notBegun = $derived(present.filter(({ begun }) => !begun));
  const overruling = $derived(report?.pupils.filter(({ insisted }) => insisted.length) ?? []);
  const slipping = $derived(report?.pupils.filter(({ slips }) => slips.length) ?? []);
  const written = (all: Written[]) => all.map(({ cue, text }) => `${cue} = ${text}`).join("; ");
  const action = new Action();

  const startRound = () =>
    startGame({
      kind: "round",
      options: { deck: report!.words, items, questions: items.length, encores: true },
    });

  async function assign() {
    const title = `Again: ${report!.title}`.slice(0, 100);
    // Words that a pupil has ever recalled would count as learned at once.
    const goal = "test";
    await assignments.add(id, { deck: report!.words, items, title, goal });
    router.go(classAddress(id));
  }

  async function remove() {
    const losses = await assignments.deletion(id, assignment);
    if (!(await isLossConfirmed(`Delete “${report!.title}”?`, losses, "Yes, delete"))) return;
    await assignments.remove(id, assignment);
    router.go(classAddress(id));
  }
</script>

<svelte:head><title>Report · Wordhall</title></svelte:head>

{#if report}
  <div class="stack space-wide">
    <div class="row heading">
      <h1>{report.title}</h1>
      <a href={classAddress(id)}>Back to the class</a>
    </div>
    <Corrections {id} {assignment} />
    <div class="columns-that-fit" style:--column="24rem">
      <section class="panel stack space-2">
        <h2>
          <span class="figure">{present.filter(({ done }) => done).length}</span> of {present.length}
          done
        </h2>
        {#if report.due}<p class="soft">Due {momentOf(report.due)}</p>{/if}
        {#if notBegun.length}<p>Not begun: {notBegun.map(({ name }) => name).join(", ")}</p>{/if}
        {#if report.remarked_at}
          <p class="soft">Marked again with corrected words: {momentOf(report.remarked_at)}</p>
        {/if}
        {#if report.erased}
          <p class="soft">
            Pupils whose marks were erased when they deleted their accounts: {report.erased}
          </p>
        {/if}
        {#each overruling as { name, insisted }}
          <p class="soft">
            <bdi>{name}</bdi> said “I was right”: {written(insisted)}
          </p>
        {/each}
        {#each slipping as { name, slips }}
          <p class="soft"><bdi>{name}</bdi> was almost right: {written(slips)}</p>
        {/each}
      </section>
      <section class="panel stack space-2">
        <h2>Missed most</h2>
        {#each missed as { id, cue, response, missed: times, wrong } (id)}
          <p>
            <strong>{cue}</strong> = {response} <strong class="refusal">×{times}</strong>
            {#if wrong.length}<br /><small class="soft">They gave: {wrong.join(" · ")}</small>{/if}
          </p>
        {:else}
          <Empty>No word has been missed yet.</Empty>
        {/each}
        {#if missed.length}
          <div class="row">
            <button class="button primary" onclick={() => action.run(startRound)}>
              A round of these
            </button>
            <button class="button" onclick={() => action.run(assign)}>Set a test of these</button>
          </div>
        {/if}
      </section>
    </div>
    <ErrorMessage text={action.refusal} />
    <section class="panel stack space-2">
      <h2>Everyone</h2>
      <ReportGrid {report} />
      <p class="row">
        <a class="button" href={assignments.reportUrl(id, assignment)} download>Export CSV</a>
        <button class="button quiet" onclick={() => action.run(remove)}>Delete…</button>
      </p>
    </section>
  </div>
{:else if loaded.error}
  <Notice title="No report to show" text={loaded.error.message} />
{:else}
  <Loading />
{/if}
