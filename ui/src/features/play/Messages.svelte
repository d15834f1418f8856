<!-- @component What clubmates write to each other in a game. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { untrack } from "svelte";
  import { Action } from "../../api/action.svelte";
  import { refresh } from "../../api/cache";
  import type { Game } from "../../api/schema";
  import Field from "../../components/forms/Field.svelte";
  import Form from "../../components/forms/Form.svelte";
  import { seatName } from "../../games/shared/seats";
  import { Remembered } from "../../lib/browser/remembered.svelte";
  import { momentOf } from "../../lib/text/dates";
  import { games } from "./api";

  let { game }: { game: Game } = $props();
  const id = $derived(game.id);
  const chat = createQuery(() => games.messagesQuery(id));
  const lines = $derived(chat.data?.messages ?? []);
  const writing = new Action();
  let text = $state("");
  // The messages lie below the board, which on a phone is out of sight.
  const seen = new Remembered(`messages.${untrack(() => id)}`, 0);
  let isInSight = $state(false);
  let panel = $state<HTMLElement>();
  const heard = $derived(lines.findLast(({ seat }) => !game.seats[seat].yours)?.at ?? 0);
  $effect(() => {
    if (isInSight && heard > seen.value) seen.value = heard;
  });

  function watch(element: HTMLElement) {
    const observer = new IntersectionObserver(
      (entries) => (isInSight = entries.at(-1)!.isIntersecting),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }

  // A message makes the stream send the game again.
  $effect(() => {
    void game;
    untrack(() => chat.data?.may_write && refresh("/games/{game_id}/messages"));
  });

  async function send() {
    if (text.trim() && (await writing.run(() => games.write(id, text)))) text = "";
  }
</script>

{#if chat.data?.may_write || lines.length}
  {#if heard > seen.value && !isInSight}
    <button
      class="button primary unread"
      onclick={() => panel?.scrollIntoView({ block: "center" })}
    >
      A new message
    </button>
  {/if}
  <section class="panel stack space-2" aria-label="Messages" bind:this={panel} {@attach watch}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div
      class="stack"
      role="log"
      aria-label="Messages"
      tabindex={lines.length ? 0 : undefined}
      {@attach (log) => void (lines.length && log.scrollTo(0, log.scrollHeight))}
    >
      {#each lines as line}
        <p class={{ own: game.seats[line.seat].yours }}>
          <small class="soft"><bdi>{seatName(game, line.seat)}</bdi> · {momentOf(line.at)}</small>
          <bdi>{line.text}</bdi>
        </p>
      {/each}
    </div>
    {#if chat.data?.may_write}
      <Form class="row" onsend={send}>
        <Field
          label="A message"
          maxlength={500}
          autocomplete="off"
          bind:value={text}
          refusal={writing.refusal}
        />
        <button class="button">Send</button>
      </Form>
    {/if}
  </section>
{/if}

<style>
  section {
    justify-self: center;
    width: min(100%, 34rem);
    text-align: start;
  }

  /* Over the site's header, and not the game. */
  .unread {
    position: fixed;
    top: var(--space-1);
    right: var(--space-2);
    z-index: 4;
    min-height: 2.25rem;
  }

  [role="log"] {
    max-height: 16rem;
    overflow-y: auto;
  }

  p {
    display: grid;
    justify-self: start;
    max-width: 85%;
    padding: var(--space-1) var(--space-3);
    border-radius: 0.75rem;
    background: var(--table);
    overflow-wrap: anywhere;
  }

  .own {
    justify-self: end;
    background: var(--accent-wash);
  }

  section :global(form) {
    align-items: end;
  }

  section :global(form > div) {
    flex: 1;
  }
</style>
