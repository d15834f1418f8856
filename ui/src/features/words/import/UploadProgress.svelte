<!-- @component How far an import has come. Where that is not known, the bar only shows life. -->
<script lang="ts">
  import Bar from "../../../components/graphics/Bar.svelte";
  import type { Progress } from "./upload";

  const STAGES = { sending: "Sending", reading: "Reading", building: "Getting it ready to play" };

  let { progress }: { progress: Progress } = $props();
  const stage = $derived(STAGES[progress.stage]);
  const percent = $derived(progress.fraction === null ? null : Math.round(100 * progress.fraction));
</script>

<div class="stack space-2">
  <p class="soft"><span role="status">{stage}…</span> {percent === null ? "" : `${percent}%`}</p>
  <div
    class={{ unknown: percent === null }}
    role="progressbar"
    aria-label={stage}
    aria-valuenow={percent}
  >
    <Bar share={progress.fraction ?? 1} accent />
  </div>
</div>

<style>
  .unknown {
    opacity: 0.25;
    animation: breathe 0.9s ease-in-out infinite alternate;
  }

  @keyframes breathe {
    to {
      opacity: 0.8;
    }
  }
</style>
