<!-- @component One box for any code: a round's PIN, a class's code, or a login card's. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Action } from "../../api/action.svelte";
  import { session } from "../../api/session.svelte";
  import Field from "../../components/forms/Field.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { nickname } from "../../lib/browser/nickname";
  import { classAddress, gameAddress, router } from "../../lib/browser/router.svelte";
  import { members } from "./api";

  /** On another page it has that page's `title` and `children`, and a login card leads no further. */
  let { title, children }: { title?: string; children?: Snippet } = $props();
  const LOGIN_CODE_LENGTH = 12;
  let code = $state("");
  const isCard = $derived(code.replace(/[\s-]/g, "").length === LOGIN_CODE_LENGTH);
  const needsName = $derived(!isCard && (!title || !!code) && !session.player?.pupil);
  const joining = new Action();

  function takeCode() {
    [code, joining.refusal] = [location.hash.slice(1), ""];
    // A card's code must not stay in a shared device's history.
    history.replaceState(null, "", location.pathname);
  }
  takeCode();

  async function join() {
    if (isCard) {
      session.player = (await members.signIn(code)).player;
      return title || router.go("/");
    }
    const joined = await session.asPlayer(() => members.join(code, nickname.value || undefined));
    router.go(joined.game ? gameAddress(joined.game) : classAddress(joined.class!));
  }
</script>

<svelte:head><title>Join · Wordhall</title></svelte:head>

<svelte:window onhashchange={takeCode} />

<form class="panel stack" onsubmit={(event) => (event.preventDefault(), joining.run(join))}>
  <h1>{title ?? "Join"}</h1>
  <Field
    label={title ? "The code on your login card" : "PIN or code"}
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
  <button class="button primary">{isCard || (title && !code) ? "Sign in" : "Join"}</button>
  <ErrorMessage text={joining.refusal} />
  {@render children?.()}
</form>

<style>
  form {
    max-width: 24rem;
    margin: 2svh auto;
  }
</style>
