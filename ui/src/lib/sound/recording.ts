const RATE = 22_050;

/** A recording as mono WAV. What browsers record, Ogg or WebM, is silent in older Safari. */
export async function asWav(recorded: Blob): Promise<Blob> {
  const decoder = new OfflineAudioContext(1, 1, RATE);
  const sound = await decoder.decodeAudioData(await recorded.arrayBuffer());
  const samples = Int16Array.from(
    sound.getChannelData(0),
    (level) => Math.max(-1, Math.min(1, level)) * 0x7fff,
  );
  const [long, short] = [Uint32Array.of.bind(Uint32Array), Uint16Array.of.bind(Uint16Array)];
  const [PCM, CHANNELS, BYTES] = [1, 1, samples.BYTES_PER_ELEMENT];
  const format = [short(PCM, CHANNELS), long(RATE, RATE * BYTES), short(BYTES, 8 * BYTES)];
  const chunks = ["WAVEfmt ", long(16), ...format, "data", long(samples.byteLength), samples];
  const body = new Blob(chunks);
  return new Blob(["RIFF", long(body.size), body], { type: "audio/wav" });
}
