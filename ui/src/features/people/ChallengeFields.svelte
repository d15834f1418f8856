<!-- @component The game of a challenge and its terms. Its children go beside the game. -->
<script module lang="ts">
  /** `seat` is whom to challenge, as the API names them. */
  export function sendChallenge(form: HTMLFormElement, seat: string): Promise<void> {
    const fields = new FormData(form);
    const kind = fields.get("kind") as Kind;
    const options = uiOf(kind).readOptions(fields);
    return startGame({ kind, options, seats: ["you", seat], rated: readRated(fields) });
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { startGame } from "../../api/start-game";
  import Select from "../../components/forms/Select.svelte";
  import type { Kind } from "../../games/game-ui";
  import { KINDS_FOR_SEVERAL, uiOf } from "../../games/registry";
  import RatedField, { readRated } from "../../games/shared/RatedField.svelte";

  let { children }: { children?: Snippet } = $props();
  let kind = $state<Kind>(KINDS_FOR_SEVERAL[0]);
  const { Fields } = $derived(uiOf(kind));
</script>

<div class="columns-that-fit" style:--column="14rem">
  <Select
    label="Game"
    bind:value={kind}
    options={KINDS_FOR_SEVERAL.map((it) => [it, uiOf(it).title])}
  />
  {@render children?.()}
</div>
<input type="hidden" name="kind" value={kind} />
<details>
  <summary>Options</summary>
  <div class="stack space-3"><RatedField /><Fields /></div>
</details>
