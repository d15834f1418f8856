import { screen } from "@testing-library/svelte";
import { expect, test, vi } from "vitest";
import { upload, type Progress } from "../../src/features/words/import/upload";
import UploadProgress from "../../src/features/words/import/UploadProgress.svelte";
import { show } from "../site";

/** Uploads to a server that answers with these pieces, one after another. */
function uploadTo(pieces: string[]) {
  vi.stubGlobal(
    "XMLHttpRequest",
    class {
      [handler: string]: any;
      upload: Record<string, any> = {};
      status = 200;
      responseText = "";
      open() {}
      setRequestHeader() {}
      getResponseHeader = () => "application/x-ndjson";
      send() {
        for (const loaded of [1, 4]) this.upload.onprogress({ loaded, total: 4 });
        for (const piece of pieces) {
          this.responseText += piece;
          this.onprogress();
        }
        this.onloadend();
      }
    },
  );
  const seen: Progress[] = [];
  const watch = {
    signal: new AbortController().signal,
    onprogress: (each: Progress) => seen.push(each),
  };
  return { seen, result: upload(["post", "/lists/preview"], new Blob(["cat"]), {}, watch) };
}

test("an upload tells how far it has come, though lines arrive in pieces", async () => {
  const { seen, result } = uploadTo([
    '{"progress": {"stage": "read',
    'ing", "fraction": 0.5}}\n',
    '{"result": {"size": 1}}\n',
  ]);
  expect(await result).toEqual({ size: 1 });
  expect(seen).toEqual([
    { stage: "sending", fraction: 0.25 },
    { stage: "reading", fraction: null },
    { stage: "reading", fraction: 0.5 },
  ]);
  show(UploadProgress, { progress: seen[2] });
  expect(screen.getByRole("progressbar", { name: "Reading" }).getAttribute("aria-valuenow")).toBe(
    "50",
  );
});

test("one whose answer breaks off is an outage", async () => {
  await expect(uploadTo(['{"result": {"si']).result).rejects.toMatchObject({ isOutage: true });
});
