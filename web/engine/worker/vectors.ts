// Streams vectors into the engine.

import { whyFilesAreBlocked } from "../../formats/blocked.ts";
import { unpack } from "../../formats/packed.ts";
import { Unreadable } from "../../formats/rows/choices.ts";
import { holdsOnlyNumbers, layoutOf, projectorLabels } from "../../formats/vectors/layout.ts";
import { headOf, plainStream } from "../../formats/vectors/stream.ts";
import startDecoder, { toUtf8 } from "../../generated/decode/decode.js";
import { type Engine, Import } from "../../generated/engine/engine.js";
import type { Fault } from "../errors.ts";
import type { PretrainedPart, VectorContent, VectorFiles } from "../protocol.ts";

interface Reading {
  signal: AbortSignal;
  report(done: number, total: number): void;
}

/** Small enough that other questions get their turn in between. */
const CHUNK_BYTES = 1 << 20;
const MOST_LABEL_BYTES = 200_000_000;
const REPORT_EVERY_MS = 30;

const fault = (message: string): Fault => ({ code: "bad-vectors", message });

export function addVectors(engine: Engine, source: number, content: VectorContent, reading: Reading): Promise<void> {
  return "parts" in content ? addPretrained(engine, source, content.parts) : addFiles(engine, source, content, reading);
}

async function addPretrained(engine: Engine, source: number, parts: PretrainedPart[]): Promise<void> {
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

async function addFiles(engine: Engine, source: number, content: VectorFiles, reading: Reading): Promise<void> {
  try {
    const { numbers, labels } = await sorted(content.files);
    const decode = await decoderFor(content);
    const decoded = labels && decode(labels);
    if (labels && !decoded) throw fault("The labels are not plain text. Save them as UTF-8.");
    const words = decoded && projectorLabels(new TextDecoder().decode(decoded));
    const { layout } = layoutOf(await headOf(numbers), !labels);
    const importing = new Import(layout, content.keepFirst, words, decode);
    await pour(numbers, importing, reading).catch((thrown) => {
      importing.free();
      throw thrown;
    });
    engine.addImport(source, importing);
  } catch (thrown) {
    if (!(thrown instanceof Error) || thrown instanceof Unreadable || thrown instanceof WebAssembly.RuntimeError)
      throw thrown;
    throw fault(
      `The vector file ${(await whyFilesAreBlocked()) ?? "is damaged or cut off, or it has moved. Choose it again, or get it again."}`,
    );
  }
}

/** Typed vectors are UTF-8 already, and come without the decoder. */
async function decoderFor({ decoder }: VectorFiles): Promise<(bytes: Uint8Array) => Uint8Array | undefined> {
  if (decoder === undefined) return (bytes) => bytes;
  await startDecoder({ module_or_path: await unpack(decoder).arrayBuffer() });
  return toUtf8;
}

/** A Projector export is two files, in either order. */
async function sorted(files: Blob[]): Promise<{ numbers: Blob; labels?: Uint8Array }> {
  const [first, second] = files;
  if (first && !second) return { numbers: first };
  if (!first || !second || files.length > 2)
    throw fault("Give one file of vectors, or a Projector’s two: its numbers and its labels.");
  const [numbers, labels] = holdsOnlyNumbers(await headOf(first)) ? [first, second] : [second, first];
  if (labels.size > MOST_LABEL_BYTES || !holdsOnlyNumbers(await headOf(numbers)))
    throw fault("Of a Projector’s two files, one must hold only numbers. Give other vector files one at a time.");
  return { numbers, labels: new Uint8Array(await labels.arrayBuffer()) };
}

async function pour(file: Blob, importing: Import, { signal, report }: Reading): Promise<void> {
  let done = 0;
  let reportedAt = performance.now();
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
