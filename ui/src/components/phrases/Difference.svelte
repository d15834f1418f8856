<!-- @component What was typed, with the part marked that differs from the answer. -->
<script lang="ts">
  let { typed, expected, language }: Record<"typed" | "expected" | "language", string> = $props();

  function shared(one: string[], other: string[]): number {
    const at = one.findIndex((char, place) => char.toLowerCase() !== other[place]?.toLowerCase());
    return at < 0 ? one.length : at;
  }

  const parts = $derived.by(() => {
    const chars = [...typed.trim()];
    const fits = expected
      .split(/[,;/、] ?/)
      .flatMap((it) => [it, it.replace(/^(to|an?|the) /, "")]);
    const ends = fits.map((fit) => {
      const start = shared(chars, [...fit]);
      return [start, shared(chars.slice(start).reverse(), [...fit].slice(start).reverse())];
    });
    const [start, end] = ends.sort((one, other) => other[0] + other[1] - one[0] - one[1])[0];
    const cut = chars.length - end;
    return [chars.slice(0, start), chars.slice(start, cut), chars.slice(cut)].map((it) =>
      it.join(""),
    );
  });
</script>

<span lang={language}>{parts[0]}<mark>{parts[1] || "_"}</mark>{parts[2]}</span>

<style>
  mark {
    border-radius: 0.2em;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 800;
    text-decoration: underline wavy;
  }
</style>
