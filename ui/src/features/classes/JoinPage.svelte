<!-- @component One box for any code: a round's PIN, a class's code, or a login card's. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import { session } from "../../api/session.svelte";
  import Field from "../../components/forms/Field.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { nickname } from "../../lib/browser/nickname";
  import { classAddress, gameAddress, router } from "../../lib/browser/router.svelte";
  import { members } from "./api";

  const LOGIN_CODE_LENGTH = 12;
  let code = $state(location.hash.slice(1));
  const isCard = $derived(code.replace(/[\s-]/g, "").length === LOGIN_CODE_LENGTH);
  const needsName = $derived(!isCard && !session.player?.pupil);
  const joining = new Action();
  // A card's code must not stay in a shared device's history.
  history.replaceState(null, "", location.pathname);

  async function join() {
    if (isCard) {
      session.player = (await members.signIn(code)).player;
      return router.go("/");
    }
    const joined = await session.asPlayer(() => members.join(code, nickname.value || undefined));
    router.go(joined.game ? gameAddress(joined.game) : classAddress(joined.class!));
  }
</script>

<svelte:head><title>Join · Wordhall</title></svelte:head>

<form class="panel stack" onsubmit={(event) => (event.preventDefault(), joining.run(join))}>
  <h1>Join</h1>
  <Field
    label="PIN or code"
    required
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    bind:value={code}
  />
  {#if needsName}
    <Field
      label="Your name"
      required={!session.player?.account}
      maxlength={30}
      bind:value={nickname.value}
    />
  {/if}
  <button class="button primary">{isCard ? "Sign in" : "Join"}</button>
  <ErrorMessage text={joining.refusal} />
</form>

<style>
  form {
    max-width: 24rem;
    margin: 2svh auto;
  }
</style>
