<script module lang="ts">
  /** The API's seats, in order of play. */
  export function readSeats(form: FormData): string[] {
    const seats = ["you", String(form.get("opponent"))];
    return form.get("starter") === "opponent" ? seats.reverse() : seats;
  }
</script>

<script lang="ts">
  let { bots }: { bots: string[] } = $props();
</script>

<label class="field">
  Play against
  <select name="opponent" value={bots[0]}>
    {#each bots as bot}<option value={bot}>The {bot} bot</option>{/each}
    <option value="friend">A friend, by link</option>
    <option value="you">Someone at this device</option>
  </select>
</label>
<label class="field">
  First move
  <select name="starter">
    <option value="you">Mine</option>
    <option value="opponent">Theirs</option>
  </select>
</label>
