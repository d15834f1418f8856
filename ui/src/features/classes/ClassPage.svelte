<script lang="ts">
  import { classes } from "./api";
  import type { ClassPage, LoginCard } from "../../api/schema";
  import Icon from "../../components/graphics/Icon.svelte";
  import Notice from "../../components/states/Notice.svelte";
  import { dayOf } from "../../lib/text/dates";
  import { Polled } from "../../api/polled.svelte";
  import { classAddress, router } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";
  import AssignmentCard from "./AssignmentCard.svelte";
  import LoginCards from "./LoginCards.svelte";
  import Pupils from "./Pupils.svelte";
  import AssignmentForm from "./AssignmentForm.svelte";
  import ClassSettings from "./ClassSettings.svelte";

  let { id }: { id: string } = $props();
  const loaded = new Polled<ClassPage>(() => classes.show(id));
  const { value: page, refresh: reload } = $derived(loaded);
  let cards = $state.raw<LoginCard[]>([]);
  const leaving = new Task();

  async function leave() {
    if (!confirm("Leave this class? You keep your words, but a login card will stop working."))
      return;
    await classes.removeMember(id, session.player!.id);
    await session.load();
    router.go("/account");
  }
</script>

<svelte:head><title>{page?.title ?? "Class"} · Wordhall</title></svelte:head>

<div class="stack" style:--space="var(--gap)">
  {#if cards.length}
    <LoginCards {cards} onclose={() => (cards = [])} />
  {:else if page}
    <div class="row heading">
      <h1>{page.title}</h1>
      {#if page.archived}<span class="label">Archived</span>{/if}
    </div>
    {#if page.role === "teacher"}
      <div class="table-and-sheet">
        <div class="stack" style:--space="0.75rem">
          {#each page.assignments as { id: work, task, created_at } (work)}
            <a class="panel link-card" href="{classAddress(id)}/reports/{work}">
              <span>
                <strong>{task.title}</strong><br />
                <span class="soft">
                  {task.goal === "round" ? "A round" : task.goal === "test" ? "A test" : "Homework"} ·
                  {dayOf(created_at)}
                </span>
              </span>
              <span>Report <Icon name="forward" /></span>
            </a>
          {/each}
          <AssignmentForm {id} {reload} />
          <ClassSettings {page} {reload} />
        </div>
        <Pupils {page} {reload} oncards={(made) => (cards = made)} />
      </div>
    {:else}
      <p role="status">
        {#if page.role === "waiting"}
          Your teacher will let you in soon, {page.name}.
        {:else if !page.homework.length}
          There is no homework just now, {page.name}.
        {/if}
      </p>
      <div class="columns-that-fit">
        {#each page.homework as homework (homework.id)}<AssignmentCard {homework} />{/each}
      </div>
      <p class="row">
        <a class="button" href="/join">Join a round</a>
        <button class="button quiet" onclick={() => leaving.run(leave)}>Leave the class…</button>
      </p>
      <p class="refusal" role="alert">{leaving.refusal}</p>
    {/if}
  {:else if loaded.failure}
    <Notice title="No class to show" text={loaded.failure} />
  {:else}
    <p class="soft centred" role="status">One moment…</p>
  {/if}
</div>
