// Streams vectors into the engine.
import { type Engine, Import } from "../../generated/engine/engine.js";
import { unpack } from "../packed.ts";
import type { PretrainedPart, VectorFiles } from "../protocol.ts";
import { holdsOnlyNumbers, plainStream } from "../vector-files.ts";
import { whyFilesAreBlocked } from "../worker/blocked.ts";
import type { Reading } from "../worker/serve.ts";

/** Small enough that other questions get their turn in between. */
const CHUNK_BYTES = 1 << 20;
const MOST_LABEL_BYTES = 200_000_000;
const REPORT_EVERY_MS = 30;

const fault = (message: string) => ({ code: "bad-vectors", message });

export async function addPretrained(engine: Engine, source: number, parts: PretrainedPart[]): Promise<void> {
  const chunks = await Promise.all(parts.map(async (part) => new Int8Array(await unpack(part.codes).arrayBuffer())));
  const codes = new Int8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => {
    codes.set(chunk, at);
    return at + chunk.length;
  }, 0);
  engine.addQuantised(
    source,
    parts.flatMap(({ words }) => words),
    Float32Array.from(parts.flatMap(({ scales }) => scales)),
    codes,
  );
}

export async function addFiles(engine: Engine, source: number, content: VectorFiles, reading: Reading): Promise<void> {
  try {
    const { numbers, labels } = await sorted(content.files);
    const importing = new Import(content.keepFirst, labels);
    await pour(numbers, importing, reading).catch((thrown) => {
      importing.free();
      throw thrown;
    });
    engine.addImport(source, importing);
  } catch (thrown) {
    if (!(thrown instanceof Error) || thrown instanceof WebAssembly.RuntimeError) throw thrown;
    throw fault(
      `The vector file ${(await whyFilesAreBlocked()) ?? "is damaged or cut off, or it has moved. Choose it again, or get it again."}`,
    );
  }
}

/** A Projector export is two files, in either order. */
async function sorted(files: Blob[]): Promise<{ numbers: Blob; labels?: Uint8Array }> {
  const [first, second] = files;
  if (first && !second) return { numbers: first };
  if (!first || !second || files.length > 2)
    throw fault("Give one file of vectors, or a Projector’s two: its numbers and its labels.");
  const [numbers, labels] = (await holdsOnlyNumbers(first)) ? [first, second] : [second, first];
  if (labels.size > MOST_LABEL_BYTES || !(await holdsOnlyNumbers(numbers)))
    throw fault("Of a Projector’s two files, one must hold only numbers. Give other vector files one at a time.");
  return { numbers, labels: new Uint8Array(await labels.arrayBuffer()) };
}

async function pour(file: Blob, importing: Import, { signal, report }: Reading): Promise<void> {
  let [done, reportedAt] = [0, performance.now()];
  const reader = (await plainStream(file, (bytes) => (done += bytes))).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    for (let at = 0; at < next.value.length; at += CHUNK_BYTES) {
      if (signal.aborted || !importing.push(next.value.subarray(at, at + CHUNK_BYTES))) return reader.cancel();
      if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
      report(done, file.size);
      await new Promise((later) => setTimeout(later));
      reportedAt = performance.now();
    }
  }
}
