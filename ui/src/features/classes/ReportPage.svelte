<script lang="ts">
  import { classes } from "./api";
  import type { Report, Written } from "../../api/schema";
  import Notice from "../../components/states/Notice.svelte";
  import { momentOf } from "../../lib/text/dates";
  import { Polled } from "../../api/polled.svelte";
  import { classAddress, router } from "../../lib/browser/router.svelte";
  import { startGame } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";
  import Grid from "./Grid.svelte";

  let { id, assignment }: { id: string; assignment: string } = $props();
  const loaded = new Polled<Report>(() => classes.report(id, assignment), 15_000);
  const report = $derived(loaded.value);
  const missed = $derived(
    (report?.items ?? [])
      .filter((it) => it.missed)
      .sort((a, b) => b.missed - a.missed)
      .slice(0, 12),
  );
  const items = $derived(missed.map((item) => item.id));
  const notBegun = $derived(report?.pupils.filter(({ begun }) => !begun) ?? []);
  const insisting = $derived(report?.pupils.filter(({ insisted }) => insisted.length) ?? []);
  const slipping = $derived(report?.pupils.filter(({ slips }) => slips.length) ?? []);
  const written = (all: Written[]) => all.map(({ cue, text }) => `${cue} = ${text}`).join("; ");
  const task = new Task();

  const startRound = () =>
    startGame({
      kind: "round",
      options: { deck: report!.deck, items, questions: items.length, encores: true },
    });

  async function assign() {
    const title = `Again: ${report!.title}`.slice(0, 100);
    // Words that a pupil has ever recalled would count as learned at once.
    const goal = "test";
    await classes.assign(id, { deck: report!.deck, items, title, goal });
    router.go(classAddress(id));
  }

  async function remove() {
    if (!confirm("Delete this homework and its report? Pupils keep what they have learned."))
      return;
    await classes.unassign(id, assignment);
    router.go(classAddress(id));
  }
</script>

<svelte:head><title>Report · Wordhall</title></svelte:head>

{#if report}
  <div class="stack" style:--space="var(--gap)">
    <div class="row heading">
      <h1>{report.title}</h1>
      <a href={classAddress(id)}>Back to the class</a>
    </div>
    <div class="columns-that-fit" style:--column="24rem">
      <section class="panel stack" style:--space="0.5rem">
        <h2>
          <span class="figure">{report.pupils.filter(({ done }) => done).length}</span> of {report
            .pupils.length} done
        </h2>
        {#if report.due}<p class="soft">Due {momentOf(report.due)}</p>{/if}
        {#if notBegun.length}<p>Not begun: {notBegun.map(({ name }) => name).join(", ")}</p>{/if}
        {#each insisting as { name, insisted }}
          <p class="soft">
            <bdi>{name}</bdi> said “I was right”: {written(insisted)}
          </p>
        {/each}
        {#each slipping as { name, slips }}
          <p class="soft"><bdi>{name}</bdi> was almost right: {written(slips)}</p>
        {/each}
      </section>
      <section class="panel stack" style:--space="0.5rem">
        <h2>Missed most</h2>
        {#each missed as { id, cue, response, missed: times, wrong } (id)}
          <p>
            <strong>{cue}</strong> = {response} <strong class="refusal">×{times}</strong>
            {#if wrong.length}<br /><small class="soft">They gave: {wrong.join(" · ")}</small>{/if}
          </p>
        {:else}
          <p class="soft">No word has been missed yet.</p>
        {/each}
        {#if missed.length}
          <div class="row">
            <button class="button primary" onclick={() => task.run(startRound)}>
              A round of these
            </button>
            <button class="button" onclick={() => task.run(assign)}>Set a test of these</button>
          </div>
        {/if}
      </section>
    </div>
    <p class="refusal" role="alert">{task.refusal}</p>
    <section class="panel stack" style:--space="0.5rem">
      <h2>Everyone</h2>
      <Grid {report} />
      <p class="row">
        <a class="button" href={classes.reportFile(id, assignment)} download>Export CSV</a>
        <button class="button quiet" onclick={() => task.run(remove)}>Delete…</button>
      </p>
    </section>
  </div>
{:else if loaded.failure}
  <Notice title="No report to show" text={loaded.failure}>
    <button class="button" onclick={() => task.run(remove)}>Delete…</button>
  </Notice>
{:else}
  <p class="soft centred" role="status">One moment…</p>
{/if}
