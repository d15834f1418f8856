<script lang="ts">
  import { admin, type PlayerChange } from "../api";
  import type { ListedPlayer } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import { momentOf } from "../../../lib/text/dates";
  import { router } from "../../../lib/browser/router.svelte";
  import { session } from "../../../api/session.svelte";
  import { Task } from "../../../api/task.svelte";

  type Props = { player: ListedPlayer; onchange: (player: ListedPlayer) => void };
  let { player, onchange }: Props = $props();
  const task = new Task();
  const role = $derived(player.admin ? "Administrator" : player.account ? "Account" : "Guest");
  let password = $state("");
  let note = $state("");

  function change(wanted: PlayerChange, done: string) {
    note = "";
    return task.run(async () => {
      onchange(await admin.changePlayer(player.id, wanted));
      note = done;
      if (player.id !== session.player?.id) return;
      // Administrators can shut themselves out of these pages.
      await session.load();
      if (!session.player || !player.admin) router.go("/");
    });
  }

  async function resetPassword(event: SubmitEvent) {
    event.preventDefault();
    if (await change({ password }, `${player.name} has a new password.`)) password = "";
  }

  const toggleAdmin = () =>
    change(
      { admin: !player.admin },
      `${player.name} is ${player.admin ? "no longer" : "now"} an administrator.`,
    );

  const toggleDisabled = () =>
    change(
      { disabled: !player.disabled },
      player.disabled
        ? `${player.name} can play again.`
        : player.account
          ? `${player.name} can no longer play.`
          : `${player.name} is shut out, but can come back as a new guest while guest play is on.`,
    );
</script>

<li>
  <details>
    <summary>
      <strong><bdi>{player.name}</bdi></strong>
      <span class={["badge", { marked: player.admin }]}>{role}</span>
      {#if player.disabled}<span class="badge marked">Disabled</span>{/if}
      <time>Since {momentOf(player.created_at)}</time>
    </summary>
    <div class="stack" style:--space="0.625rem">
      <div class="row">
        <a class="button" href="/admin/games?player={encodeURIComponent(player.id)}">Their games</a>
        <button class="button" onclick={toggleDisabled}>
          {player.disabled ? "Enable" : "Disable"}
        </button>
        {#if player.account}
          <button class="button" onclick={toggleAdmin}>
            {player.admin ? "Remove as administrator" : "Make administrator"}
          </button>
        {/if}
      </div>
      {#if player.account}
        <form class="row" onsubmit={resetPassword}>
          <Field
            label="New password"
            type="password"
            autocomplete="new-password"
            required
            refusal={task.refusalOf("password")}
            bind:value={password}
          />
          <button class="button">Reset password</button>
        </form>
      {/if}
      <div>
        <p class="refusal" role="alert">{task.refusalOf("password") ? "" : task.refusal}</p>
        <p class="soft" role="status">{note}</p>
      </div>
    </div>
  </details>
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  summary {
    width: auto;
    padding: 0.7rem 0;
    font-weight: 400;
  }

  strong {
    margin-right: 0.4rem;
    color: var(--ink);
  }

  .badge {
    display: inline-block;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--table);
    font-size: 0.8125rem;
    font-weight: 700;
  }

  .marked {
    background: var(--accent-wash);
    color: var(--accent);
  }

  time {
    display: block;
    font-size: 0.875rem;

    @media (min-width: 40rem) {
      float: right;
    }
  }

  .stack {
    padding-bottom: 0.75rem;
  }

  form {
    align-items: start;
  }

  form > :global(div) {
    flex: 0 1 20rem;
  }

  /* Level with the input, wherever a refusal beneath it ends. */
  @media (min-width: 40rem) {
    form button {
      margin-top: 1.55rem;
    }
  }
</style>
