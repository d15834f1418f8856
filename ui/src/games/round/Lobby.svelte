<!-- @component The front screen before the first question: how to join, and who has. -->
<script lang="ts">
  import type { SeatView } from "../../api/schema";
  import { sharedLink } from "../../api/session.svelte";
  import OnlyHere from "../../components/sharing/OnlyHere.svelte";
  import QrCode from "../../components/sharing/QrCode.svelte";
  import { joinAddress } from "../../lib/browser/router.svelte";

  let { pin, players }: { pin: string; players: SeatView[] } = $props();
  const NEWEST = 24;
</script>

<div class="lobby">
  <div class="stack centred space-1">
    <p class="where">Go to <strong>{sharedLink("/join").replace(/^https?:../, "")}</strong></p>
    <p class="pin" aria-label="PIN {pin}" role="img">{pin.slice(0, 3)} {pin.slice(3)}</p>
    <OnlyHere />
    <ul class="plain-list row centred" aria-label="Players">
      {#each players.slice(-NEWEST) as { number, name } (number)}<li><bdi>{name}</bdi></li>{/each}
    </ul>
  </div>
  <QrCode text={sharedLink(joinAddress(pin))} label="QR code to join this round" />
</div>

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(16rem, 28vw, 40svh);
    gap: var(--gap);
    align-items: center;
  }

  .where {
    font-size: clamp(var(--type-m), 3vw, var(--type-3xl));
  }

  .pin {
    font: 700 clamp(var(--type-3xl), min(12vw, 20svh), var(--type-7xl)) / 1.1 var(--display);
    font-variant-numeric: lining-nums;
  }

  ul {
    gap: var(--space-2);
    max-height: 24svh;
    overflow: hidden;
  }

  li {
    padding: 0.15em 0.7em;
    border-radius: 2em;
    background: var(--card);
    font-size: clamp(var(--type-xs), 2vw, var(--type-l));
    font-weight: 700;
    animation: arrive 0.35s ease-out;
  }

  @keyframes arrive {
    from {
      scale: 0;
    }
  }
</style>
