<!-- @component A sheet of cards to print and cut up. -->
<script lang="ts">
  import { sharedLink } from "../../../api/session.svelte";
  import OnlyHere from "../../../components/sharing/OnlyHere.svelte";
  import QrCode from "../../../components/sharing/QrCode.svelte";
  import { classAddress, joinAddress } from "../../../lib/browser/router.svelte";
  import { cardsOf } from "./login-cards";

  let { id }: { id: string } = $props();
  const cards = $derived(cardsOf(id));
</script>

<svelte:head><title>Login cards · Wordhall</title></svelte:head>

<div class="row heading not-printed">
  <h1>Login cards</h1>
  <div class="row">
    {#if cards.length}<button class="button primary" onclick={() => print()}>Print</button>{/if}
    <a class="button" href={classAddress(id)}>Back to the class</a>
  </div>
  <p class="soft">
    Cards stay here until you close this tab or sign out. After that, you can only make new ones.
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
  .heading {
    margin-bottom: var(--gap);
  }

  .soft {
    flex-basis: 100%;
  }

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
</style>
