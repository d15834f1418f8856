const [WIDTH, HEIGHT, TILE] = [1200, 630, 96];

/** A result as a PNG, in the colours of the theme. */
export function resultPicture(title: string, result: string, footer: string): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d")!;
  const probe = document.body.appendChild(document.createElement("span"));

  /** The theme's values are only resolved where they are used. */
  function use(colour: string, size = 0, font = "--text") {
    probe.style.color = `var(${colour})`;
    probe.style.fontFamily = `var(${font})`;
    const { color, fontFamily } = getComputedStyle(probe);
    [pen.fillStyle, pen.font] = [color, `700 ${size}px ${fontFamily}`];
  }

  function write(text: string, y: number, x = WIDTH / 2) {
    pen.fillText(text, x, y, WIDTH - 120);
  }

  use("--paper");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  [pen.textAlign, pen.textBaseline] = ["center", "middle"];
  for (const [place, letter] of [..."wordhall".toUpperCase()].entries()) {
    const x = WIDTH / 2 + (place - 4) * (TILE + 12) + 6;
    for (const [colour, drop] of [
      ["--tile-edge", 8],
      ["--tile", 0],
    ] as const) {
      use(colour);
      pen.beginPath();
      pen.roundRect(x, 70 + drop, TILE, TILE, 18);
      pen.fill();
    }
    use("--tile-ink", 58, "--display");
    write(letter, 72 + TILE / 2, x + TILE / 2);
  }
  use("--ink-soft", 48);
  write(title, 280);
  use("--accent", 92, "--display");
  write(result, 390);
  use("--ink-soft", 32);
  write(footer, 540);
  probe.remove();
  return new Promise((done) => canvas.toBlob((blob) => done(blob!)));
}

/** Through the device's own sheet where it has one, and else as a download. */
export async function sharePicture(picture: Blob): Promise<void> {
  const files = [new File([picture], "wordhall.png", { type: "image/png" })];
  // It rejects when the player closes the sheet.
  if (navigator.canShare?.({ files })) return navigator.share({ files }).catch(() => {});
  const href = URL.createObjectURL(picture);
  Object.assign(document.createElement("a"), { href, download: files[0].name }).click();
}
