import { TesguinoError } from "../errors.ts";
import { loadPiece, spawn } from "../host.ts";

/** Files as UTF-8. A worker of their own does it and then ends, which gives its memory back. */
export async function decodeFiles(files: { name: string; bytes: Blob }[]): Promise<Uint8Array[]> {
  if (files.length === 0) return [];
  const { script } = await loadPiece<typeof import("./piece.ts")>("decode");
  const decoded = await new Promise<(Uint8Array | undefined | null)[]>((resolve, reject) => {
    const worker = spawn(script, {
      message(data) {
        worker.terminate();
        resolve(data as Uint8Array[]);
      },
      error: reject,
    });
    worker.post(files.map(({ bytes }) => bytes));
  });
  return decoded.map((text, index) => {
    if (text) return text;
    const problem =
      text === null
        ? "could not be read. It may be a folder, or it may have moved. Choose the file again."
        : "is not plain text, or mixes encodings. Save it as plain text in UTF-8 and try again.";
    throw new TesguinoError("unreadable-file", `“${files[index]?.name}” ${problem}`);
  });
}
