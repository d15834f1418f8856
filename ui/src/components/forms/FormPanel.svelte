<!-- @component A titled form. A refusal that none of its `fields` shows goes under the button. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Task } from "../../api/task.svelte";

  type Props = {
    title: string;
    action: string;
    fields: string[];
    /** What to say when `send` has worked. */
    done?: string;
    send: () => Promise<unknown>;
    children: Snippet<[Task]>;
  };
  let { title, action, fields, done = "", send, children }: Props = $props();
  const id = $props.id();
  const task = new Task();
  let worked = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    worked = false;
    worked = await task.run(send);
  }
</script>

<form class="panel stack" aria-labelledby={id} novalidate {onsubmit} style:--space="0.75rem">
  <h2 {id}>{title}</h2>
  {@render children(task)}
  <div>
    <div class="row">
      <button class="button primary">{action}</button>
      <p class="soft" role="status">{worked ? done : ""}</p>
    </div>
    <p class="refusal" role="alert">
      {fields.some((field) => task.refusalOf(field)) ? "" : task.refusal}
    </p>
  </div>
</form>
