// Any files → texts and sheets, and the names of those that could not be read. It also loads in Node, without the kit.
import type { Result, runBatch } from "../../engine/batch.ts";
import type { Options } from "../../engine/client.ts";
import { type Format, formatOf, type Named } from "../formats.ts";

export { areVectors } from "../formats.ts";
export * from "./documents.ts";

/** A text, in UTF-8. A sheet has its rows as well. */
export interface Part {
  name: string;
  format: Format;
  text: Blob;
  rows?: string[][];
}

export interface Intake {
  parts: Part[];
  /** A sentence for each file that was left out. */
  failures: string[];
}

interface Reading extends Options {
  runBatch: typeof runBatch;
}

const MOST_UNPACKED_BYTES = 1_000_000_000;
const MOST_FILE_BYTES = 500_000_000;
const DEEPEST_ARCHIVE = 3;
const ARCHIVES: Format[] = ["zip", "gzip", "tar"];
const NEED_DECODING: Format[] = ["text", "markdown", "html", "csv", "jsonl"];

type Item = Named & Pick<Part, "format" | "rows">;

/** What the system leaves in folders and archives. */
export const isClutter = (path: string) => /(^|\/)(\.[^./]|__MACOSX\/|~\$|Thumbs\.db$|desktop\.ini$)/.test(path);
export const byName = (a: { name: string }, b: { name: string }) =>
  a.name.localeCompare(b.name, "en", { numeric: true });

/** Replaces each chosen item with what a worker makes of it, or with nothing if that fails. */
async function convert<T>(
  items: Item[],
  isChosen: (format: Format) => boolean,
  run: (chosen: Item[]) => Promise<Result<T>[]>,
  take: (item: Item, value: T) => Item[] | Promise<Item[]>,
  failures: string[],
): Promise<Item[]> {
  const chosen = items.filter(({ format }) => isChosen(format));
  const results = await run(chosen);
  const resultOf = new Map(chosen.map((item, at) => [item, results[at]]));
  const converted: Item[][] = [];
  for (const item of items) {
    const result = resultOf.get(item);
    if (result?.problem) failures.push(`“${item.name}” ${result.problem}`);
    else converted.push(result ? await take(item, result.value as T) : [item]);
  }
  return converted.flat();
}

async function recognised(files: Named[], failures: string[]): Promise<Item[]> {
  const unreadable = { problem: "could not be read. It may be a folder, or it may have moved." };
  const formats = await Promise.all(files.map((file) => formatOf(file).catch(() => unreadable)));
  return files.flatMap((file, at) => {
    const format = formats[at] ?? unreadable;
    if (typeof format === "string") return [{ ...file, format }];
    failures.push(`“${file.name}” ${format.problem}`);
    return [];
  });
}

/** The files, with archives replaced by what is in them. */
export async function unpack(files: Named[], failures: string[], { runBatch, ...options }: Reading): Promise<Item[]> {
  let items = await recognised(files, failures);
  for (let depth = 0; items.some(({ format }) => ARCHIVES.includes(format)); depth++) {
    const others = items.reduce((sum, { format, bytes }) => sum + (ARCHIVES.includes(format) ? 0 : bytes.size), 0);
    const room = depth < DEEPEST_ARCHIVE ? MOST_UNPACKED_BYTES - others : 0;
    const run = (chosen: Item[]) =>
      runBatch<Named[]>(
        "office",
        chosen.map((item) => ({ ...item, room })),
        options,
      );
    const take = (_: Item, entries: Named[]) =>
      recognised(entries.filter(({ name }) => !isClutter(name)).sort(byName), failures);
    items = await convert(items, (format) => ARCHIVES.includes(format), run, take, failures);
  }
  return items;
}

export async function readFiles(files: Named[], reading: Reading): Promise<Intake> {
  const { runBatch, ...options } = reading;
  const failures: string[] = [];
  let items = (await unpack(files, failures, reading)).filter(({ name, bytes }) => {
    return (
      bytes.size <= MOST_FILE_BYTES ||
      !failures.push(`“${name}” is ${Math.round(bytes.size / 1e6)} MB, and the limit is 500 MB. Use part of it.`)
    );
  });
  const decode = (chosen: Item[]) =>
    runBatch<Blob>(
      "decode",
      chosen.map(({ bytes }) => bytes),
      options,
    );
  items = await convert(
    items,
    (format) => NEED_DECODING.includes(format),
    decode,
    (item, bytes) => [{ ...item, bytes }],
    failures,
  );
  for (const [piece, isChosen] of [
    ["office", (format: Format) => format !== "text" && format !== "pdf"],
    ["pdf", (format: Format) => format === "pdf"],
  ] as const) {
    const run = (chosen: Item[]) =>
      runBatch<Partial<Item>[]>(
        piece,
        chosen.map((item) => ({ ...item, room: MOST_UNPACKED_BYTES })),
        options,
      );
    items = await convert(items, isChosen, run, (item, found) => found.map((part) => ({ ...item, ...part })), failures);
  }
  return { parts: items.map(({ bytes, ...item }) => ({ ...item, text: bytes })), failures };
}
