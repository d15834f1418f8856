<!-- @component One box for any code: a live game's PIN, a class's code, or a login card's. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { Action } from "../../api/action.svelte";
  import { session } from "../../api/session.svelte";
  import Field from "../../components/forms/Field.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { nickname } from "../../lib/browser/nickname";
  import { Remembered } from "../../lib/browser/remembered.svelte";
  import { classAddress, gameAddress, router } from "../../lib/browser/router.svelte";
  import { signOn } from "../account/sign-on";
  import SignOnButton from "../account/SignOnButton.svelte";
  import { members } from "./api";

  /** On another page it has that page's `title` and `children`, and a login card leads no further.
   * A code in that page's address is for those who sign on, and is not shown. `onjoin` says whether
   * that page now has something to show. */
  type Props = { title?: string; children?: Snippet; onjoin?: () => Promise<boolean> };
  let { title, children, onjoin }: Props = $props();
  const LOGIN_CODE_LENGTH = 12;
  /** The code with which this tab left to sign on. */
  const pending = new Remembered("joining", "", "sessionStorage");
  const joining = new Action();
  let code = $state("");
  let linked = $state("");
  /** A class's code, where it has a login card under this player's name. */
  let namesakes = $state("");
  const isCard = $derived(code.replace(/[\s-]/g, "").length === LOGIN_CODE_LENGTH);
  const schoolName = $derived(session.signOn?.name);
  const needsName = $derived(
    !isCard && (!title || !!code) && !session.player?.pupil && !schoolName,
  );

  function takeCode() {
    [linked, joining.refusal] = [location.hash.slice(1), ""];
    if (title) return;
    code = linked;
    // A card's code must not stay in a shared device's history.
    history.replaceState(null, "", location.pathname);
  }
  takeCode();

  async function signIn() {
    const isLinking = !!namesakes;
    await session.enter(await members.signIn(code));
    if (isLinking) await signOn(title ? router.path : "/", true);
    else if (!title) router.go("/");
  }

  async function join(given: string, namesake = false) {
    const name = (!schoolName && nickname.value) || undefined;
    try {
      const joined = await session.asPlayer(() => members.join(given, name, namesake));
      if (onjoin && schoolName && joined.class && (await onjoin())) return;
      router.go(joined.game ? gameAddress(joined.game) : classAddress(joined.class!));
    } catch (error) {
      if ((error as { code?: string }).code === "has_namesake") [namesakes, code] = [given, ""];
      throw error;
    }
  }

  $effect(() => {
    if (!schoolName) return;
    untrack(() => {
      const given = pending.value;
      pending.value = "";
      if (given) void joining.run(() => join(given));
    });
  });
</script>

<svelte:head><title>Join · Wordhall</title></svelte:head>

<svelte:window onhashchange={takeCode} />

<form
  class="panel stack"
  onsubmit={(event) => (event.preventDefault(), joining.run(isCard ? signIn : () => join(code)))}
>
  <h1>{title ?? "Join"}</h1>
  {#if title && linked && schoolName && !namesakes}
    <button type="button" class="button primary" onclick={() => joining.run(() => join(linked))}>
      Join the class as {schoolName}
    </button>
  {:else if !schoolName && !isCard && !(session.player?.pupil && !title)}
    <SignOnButton next={router.path} onleave={() => (pending.value = code || linked)} />
  {/if}
  <Field
    label={title || namesakes ? "The code on your login card" : "PIN or code"}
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
  <button class="button primary">
    {isCard || ((title || namesakes) && !code) ? "Sign in" : "Join"}
  </button>
  <ErrorMessage text={joining.refusal} />
  {#if namesakes}
    <button type="button" class="button" onclick={() => joining.run(() => join(namesakes, true))}>
      I have no card: join without one
    </button>
  {/if}
  {@render children?.()}
</form>

<style>
  form {
    max-width: 24rem;
    margin: 2svh auto;
  }
</style>
