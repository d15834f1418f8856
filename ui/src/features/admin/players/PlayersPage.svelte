<script lang="ts">
  import { admin } from "../api";
  import { request } from "../../../api/client";
  import type { ListedPlayer, PlayerPage } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import ListEnd from "../../../components/states/ListEnd.svelte";
  import { Listing } from "../../../api/listing.svelte";
  import NameAndPassword from "../../account/NameAndPassword.svelte";
  import PlayerRow from "./PlayerRow.svelte";

  const players = new Listing<ListedPlayer, PlayerPage["next"]>();
  let search = $state("");

  async function add(name: string, password: string) {
    search = (await request<ListedPlayer>("/admin/players", { name, password })).name;
  }

  $effect(() => {
    const name = search.trim();
    players.show(async (cursor) => {
      const page = await admin.players(name, cursor);
      return { items: page.players, next: page.next };
    });
  });
</script>

<section class="panel stack" aria-labelledby="players">
  <h2 id="players">Players</h2>
  <Field label="Find by name" type="search" autocomplete="off" bind:value={search} />
  <ul class="plain-list">
    {#each players.items ?? [] as player (player.id)}
      <PlayerRow {player} onchange={(changed) => Object.assign(player, changed)} />
    {/each}
  </ul>
  <ListEnd listing={players} empty="No player has such a name." />
</section>
<NameAndPassword title="Make an account" action="Make it" isNew send={add}>
  {#snippet note()}For someone else, even while sign-up is closed.{/snippet}
</NameAndPassword>
