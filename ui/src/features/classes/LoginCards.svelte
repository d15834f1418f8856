<!-- @component A sheet of cards to print and cut up. Their codes are shown only this once. -->
<script lang="ts">
  import type { LoginCard } from "../../api/schema";
  import { sharedLink } from "../../api/session.svelte";
  import OnlyHere from "../../components/sharing/OnlyHere.svelte";
  import QrCode from "../../components/sharing/QrCode.svelte";
  import { takeLostFocus } from "../../lib/browser/focus";
  import { joinAddress } from "../../lib/browser/router.svelte";

  let { cards, onclose }: { cards: LoginCard[]; onclose: () => void } = $props();
</script>

<div class="row heading not-printed">
  <h1 tabindex="-1" {@attach takeLostFocus}>Login cards</h1>
  <div class="row">
    <button class="button primary" onclick={() => print()}>Print</button>
    <button class="button" onclick={onclose}>Back to the class</button>
  </div>
  <p class="soft">
    Print them now: a code is shown only once, though you can always make a new one.
  </p>
  <OnlyHere />
</div>
<ul class="plain-list columns-that-fit">
  {#each cards as { id, name, login_code } (id)}
    <li>
      <QrCode text={sharedLink(joinAddress(login_code))} label="QR code for {name}" />
      <div>
        <strong><bdi>{name}</bdi></strong>
        <small>{sharedLink("/join")}</small>
        <code>{login_code}</code>
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2);
    border: 1.5px dashed var(--line-strong);
    border-radius: 0.75rem;
    break-inside: avoid;
  }

  li div > * {
    display: block;
  }

  code {
    font-size: var(--type-m);
    font-weight: 700;
  }

  @media print {
    ul {
      color-scheme: light;
      color: var(--ink);
    }
  }
</style>
