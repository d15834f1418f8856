<!-- @component Gives an item a picture or a sound, from a file or the microphone. Saved at once. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { Action } from "../../../api/action.svelte";
  import { Refusal } from "../../../api/client";
  import type { DeckRow } from "../../../api/schema";
  import FileButton from "../../../components/forms/FileButton.svelte";
  import PhrasePicture from "../../../components/phrases/PhrasePicture.svelte";
  import SayButton from "../../../components/phrases/SayButton.svelte";
  import { asWav } from "../../../lib/sound/recording";
  import { decks } from "../api";

  type Props = { deck: string; row: DeckRow; action: Action };
  let { deck, row, action }: Props = $props();
  const NO_MICROPHONE = "The browser did not let Wordhall use a microphone.";
  let recorder = $state.raw<MediaRecorder>();

  const attach = (file: Blob) => action.run(() => decks.attachMedia(deck, row.id, file));
  const detach = (kind: "sound" | "picture") =>
    action.run(() => decks.detachMedia(deck, row.id, kind));

  async function record() {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
      throw new Refusal(0, "microphone", NO_MICROPHONE);
    });
    recorder = new MediaRecorder(stream);
    recorder.ondataavailable = ({ data }) => {
      for (const track of stream.getTracks()) track.stop();
      recorder = undefined;
      // One that is too short to decode is refused as it is, with the reason.
      void asWav(data).then(attach, () => attach(data));
    };
    recorder.start();
  }

  onDestroy(() => recorder?.stop());
</script>

<div class="row">
  {#if row.picture}
    <PhrasePicture name={row.picture} alt="Its picture" />
    <button type="button" class="button" onclick={() => detach("picture")}>Remove picture</button>
  {:else}
    <FileButton label="Add a picture" accept="image/*" onfile={attach} />
  {/if}
  {#if row.sound}
    <SayButton phrase={{ text: "", language: "", sound: row.sound }} />
    <button type="button" class="button" onclick={() => detach("sound")}>Remove sound</button>
  {:else}
    <FileButton label="Add a sound" accept="audio/*" onfile={attach} />
    {#if navigator.mediaDevices}
      <button
        type="button"
        class={["button", { primary: recorder }]}
        onclick={() => (recorder ? recorder.stop() : action.run(record))}
      >
        {recorder ? "Stop recording" : "Record"}
      </button>
    {/if}
  {/if}
</div>

<style>
  div {
    flex-basis: 100%;
    font-size: var(--type-s);
  }
</style>
