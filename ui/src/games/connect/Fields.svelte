<script lang="ts">
  import type { ConnectOptions } from "../../api/schema";
  import { upTo } from "../../lib/numbers";

  let { initial = {} }: { initial?: ConnectOptions } = $props();
  const sizes = upTo(3, 50);
</script>

<label class="field">
  <span>Variant</span>
  <select name="variant" value={initial.variant ?? "circle"}>
    <option value="circle">Circle: lines may not cross</option>
    <option value="classic">Classic: lines may cross</option>
  </select>
</label>
<label class="field">
  <span>Board size</span>
  <select name="size" value={initial.size ?? 10}>
    {#each sizes as size}<option value={size}>{size} letters</option>{/each}
  </select>
</label>
<label class="field">
  Your own letters
  <input
    name="letters"
    value={initial.letters}
    placeholder="Such as abcabc"
    autocomplete="off"
    spellcheck="false"
  />
</label>
