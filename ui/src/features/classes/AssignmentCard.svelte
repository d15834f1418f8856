<!-- @component One of a pupil's assignments, one tap from doing it. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import type { OwnAssignment } from "../../api/schema";
  import Icon from "../../components/graphics/Icon.svelte";
  import { gameAddress, router, studyAddress } from "../../lib/browser/router.svelte";
  import { momentOf } from "../../lib/text/dates";
  import { assignments } from "./api";

  let { assignment }: { assignment: OwnAssignment } = $props();
  const { id, class_id, title, deck, goal, due, words, learned, done, late } = $derived(assignment);
  const opening = new Action();

  async function open() {
    if (goal === "learn") router.go(`${studyAddress(deck!)}?assignment=${id}`);
    else router.go(gameAddress((await assignments.play(class_id, id)).id));
  }
</script>

<button class="panel link-card" onclick={() => opening.run(open)}>
  <span class="stack space-half">
    <span class="label">Homework</span>
    <strong>{title}</strong>
    <span class="soft">
      {#if done && goal === "test"}Done: {learned} right{:else if done}Done{:else if goal === "learn"}{learned}
        of {words} learned{:else if goal === "test"}A test{:else}A game{/if}
      {#if late}· Late{:else if due && !done}· Due {momentOf(due)}{/if}
    </span>
    {#if opening.refusal}<span class="refusal" role="alert">{opening.refusal}</span>{/if}
  </span>
  <Icon name={done ? "check" : "forward"} />
</button>
