// Any files → texts and sheets, and the names of those that could not be read.
import type { Format, Found, Named, ReaderChoices } from "../../formats/format.ts";
import { FORMATS } from "../../formats/list.ts";
import { formatOf } from "../../formats/recognise.ts";
import { decoder } from "../../formats/text/format.ts";
import { MOST_TEXT_BYTES, overTheLimit } from "../limit.ts";
import type { JobOptions } from "../protocol.ts";
import { runReader } from "./batch.ts";

/** A text, in UTF-8. A sheet has its rows as well. */
export interface Part extends Pick<Found, "grid" | "sheet" | "decoding" | "fields"> {
  name: string;
  format: Format["id"];
  text: Blob;
}

export interface Intake {
  parts: Part[];
  /** A sentence for each file that was left out. */
  failures: string[];
}

const MOST_UNPACKED_BYTES = 1_000_000_000;
const DEEPEST_ARCHIVE = 3;

interface Item extends Named, Pick<Found, "grid" | "sheet" | "decoding" | "fields"> {
  format: Format;
}

interface Conversion extends JobOptions {
  reader: Format["reader"];
  tables?: Format["tables"];
  choices?: ReaderChoices;
  isChosen(format: Format): boolean;
  room: number;
  failures: string[];
  take?(item: Item, found: Found[]): Promise<Item[]>;
}

const inOrder = new Intl.Collator("en", { numeric: true });

/** What the system leaves in folders and archives. */
export const isClutter = (path: string) => /(^|\/)(\.[^./]|__MACOSX\/|~\$|Thumbs\.db$|desktop\.ini$)/.test(path);
export const byName = (a: { name: string }, b: { name: string }) => inOrder.compare(a.name, b.name);

const folderOf = (path: string): Found["fields"] =>
  path.includes("/") ? { folder: path.slice(0, path.lastIndexOf("/")) } : {};
const isArchive = ({ format }: Item) => format.kind === "archive";

/** Replaces each chosen item with what a reader makes of it, or with nothing if that fails. */
async function convert(items: Item[], conversion: Conversion): Promise<Item[]> {
  const { reader, tables, choices, isChosen, room, failures, take, ...job } = conversion;
  const chosen = items.filter(({ format }) => isChosen(format));
  if (!reader || chosen.length === 0) return items;
  const inputs = chosen.map(({ name, bytes }) => ({ ...choices, name, bytes, room }));
  const results = await runReader({ reader, tables }, inputs, job);
  const resultOf = new Map(chosen.map((item, at) => [item, results[at]]));
  const converted: Item[][] = [];
  for (const item of items) {
    const { found, problem } = resultOf.get(item) ?? {};
    if (problem) failures.push(`“${item.name}” ${problem}`);
    else if (!found) converted.push([item]);
    else
      converted.push(
        take
          ? await take(item, found)
          : found.map((part) => ({ ...item, ...part, fields: { ...item.fields, ...part.fields } })),
      );
  }
  return converted.flat();
}

async function recognised(files: Named[], failures: string[]): Promise<Item[]> {
  const unreadable = { problem: "could not be read. It may be a folder, or it may have moved." };
  const formats = await Promise.all(files.map((file) => formatOf(file).catch(() => unreadable)));
  return files.flatMap(({ name, bytes }, at) => {
    const format = formats[at] ?? unreadable;
    if (!("problem" in format)) return [{ name, bytes, format, fields: folderOf(name) }];
    failures.push(`“${name}” ${format.problem}`);
    return [];
  });
}

/** The files, with archives replaced by what is in them. */
export async function unpack(files: Named[], failures: string[], job: JobOptions): Promise<Item[]> {
  // Among other files, an archive is a folder, so that two of them may each hold an interview.txt.
  const take = ({ name, format }: Item, entries: Found[], isAlone: boolean) => {
    const folder = isAlone || format.id === "gzip" ? "" : `${name.replace(/\.(zip|tar|tgz)$/i, "")}/`;
    const inside = (entries as Named[]).filter(({ name }) => !isClutter(name)).sort(byName);
    const inFolder = (file: Named) => (file.name.startsWith(folder) ? file : { ...file, name: folder + file.name });
    return recognised(inside.map(inFolder), failures);
  };
  let items = await recognised(files, failures);
  for (let depth = 0; items.some(isArchive); depth++) {
    const archives = items.filter(isArchive);
    const unpacked = new Map<Item, Item[]>();
    let used = items.reduce((sum, item) => sum + (isArchive(item) ? 0 : item.bytes.size), 0);
    const keep = async (archive: Item, entries: Found[]) => {
      used += entries.reduce((sum, { bytes }) => sum + (bytes?.size ?? 0), 0);
      unpacked.set(archive, await take(archive, entries, items.length === 1));
      return [];
    };
    for (const format of new Set(archives.map(({ format }) => format))) {
      const room = depth < DEEPEST_ARCHIVE ? MOST_UNPACKED_BYTES - used : 0;
      const isChosen = (other: Format) => other === format;
      await convert(archives, { ...job, reader: format.reader, isChosen, room, failures, take: keep });
    }
    items = items.flatMap((item) => (isArchive(item) ? (unpacked.get(item) ?? []) : [item]));
  }
  return items;
}

export async function readFiles(files: Named[], job: JobOptions, choices: ReaderChoices = {}): Promise<Intake> {
  const failures: string[] = [];
  const fits = ({ bytes }: Item) => bytes.size <= MOST_TEXT_BYTES;
  const unpacked = await unpack(files, failures, job);
  for (const { name, bytes } of unpacked.filter((item) => !fits(item)))
    failures.push(`“${name}” ${overTheLimit(bytes.size)} Use part of it.`);
  const shared = { ...job, choices, room: MOST_UNPACKED_BYTES, failures };
  let items = await convert(unpacked.filter(fits), {
    ...shared,
    reader: decoder,
    isChosen: ({ kind }) => kind === "text",
  });
  for (const format of FORMATS)
    items = await convert(items, {
      ...shared,
      reader: format.reader,
      tables: format.tables,
      isChosen: (other) => other === format,
    });
  return {
    parts: items.map(({ format, bytes, ...part }) => ({ ...part, format: format.id, text: bytes })),
    failures,
  };
}
