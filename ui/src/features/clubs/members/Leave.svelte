<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { ClubPage } from "../../../api/schema";
  import { isLossConfirmed } from "../../../components/dialogs/confirmation";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { router } from "../../../lib/browser/router.svelte";
  import { members } from "../api";

  let { club }: { club: ClubPage } = $props();
  const leaving = new Action();

  async function leave() {
    const [id, own] = [club.id, club.you!];
    const losses = await members.removal(id, own);
    if (!(await isLossConfirmed(`Leave “${club.title}”?`, losses, "Yes, leave"))) return;
    await members.remove(id, own);
    router.go("/clubs");
  }
</script>

<div>
  <button class="button quiet" onclick={() => leaving.run(leave)}>Leave the club…</button>
  <ErrorMessage text={leaving.refusal} />
</div>
