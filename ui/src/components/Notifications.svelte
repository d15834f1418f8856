<script lang="ts">
  import { canPush, startPush, stopPush, subscription } from "../lib/push";
  import { Task } from "../lib/task.svelte";

  let isOn = $state(false);
  let wasRefused = $state(false);
  const task = new Task();

  void subscription().then((made) => (isOn = !!made));

  async function toggle() {
    if (isOn) await stopPush();
    else wasRefused = !(await startPush());
    isOn = !!(await subscription());
  }
</script>

{#if canPush}
  <div class="row">
    <button class="button quiet" onclick={() => task.run(toggle)}>
      {isOn ? "Stop notifications" : "Notify me when it is my turn"}
    </button>
    <p class="soft" role="status">
      {task.refusal || (wasRefused ? "This browser did not allow notifications." : "")}
    </p>
  </div>
{/if}
