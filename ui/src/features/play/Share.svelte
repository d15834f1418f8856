<script lang="ts">
  import type { Game } from "../../api/schema";
  import CopyLink from "../../components/sharing/CopyLink.svelte";
  import Dialog from "../../components/dialogs/Dialog.svelte";
  import Icon from "../../components/graphics/Icon.svelte";
  import { uiOf } from "../../games/registry";
  import { dayOf } from "../../lib/text/dates";
  import { resultPicture, sharePicture } from "./result-picture";
  import { dealAddress, gameAddress } from "../../lib/browser/router.svelte";
  import { worded } from "../../locales/server";

  let { game }: { game: Game } = $props();
  let open = $state(false);

  async function share() {
    const footer = `${dayOf(game.at)} · ${location.host}`;
    await sharePicture(await resultPicture(uiOf(game.kind).title, worded(game.message!), footer));
  }
</script>

<!-- Homework's link is of no use outside its class. -->
{#if !game.homework}
  <button class="button quiet" onclick={() => (open = true)}><Icon name="share" />Share</button>
{/if}
{#if open}
  <Dialog title="Share this game" onclose={() => (open = false)}>
    {#if game.shared_deal}
      <p>Whoever has the link plays the same deal, and sees your game once they have finished.</p>
      <CopyLink label="Link to this deal" path={dealAddress(game.shared_deal)} />
    {:else}
      <p>
        Whoever has the link
        {game.over ? "sees how it ended, and can play the same deal" : "can watch, but not play"}.
      </p>
      <CopyLink label="Link to this game" path={gameAddress(game.id)} />
    {/if}
    {#if game.message}
      <p>
        <button type="button" class="button" onclick={share}>Share the result as a picture</button>
      </p>
    {/if}
  </Dialog>
{/if}
