// The one format for saved work: a zip of a manifest, the texts, and each trained model's numbers.

import { strFromU8, strToU8, zipSync } from "fflate";
import { TesguinoError } from "../engine/errors.ts";
import type { Saved } from "../engine/protocol.ts";
import { unzipChecked } from "../formats/zip/checked.ts";
import type { FinishedRun } from "../generated/engine/engine.js";
import type { Options } from "./options.ts";
import type { Project } from "./project.ts";
import { asFiles, asOptions, fromVersion1 } from "./project.ts";

const VERSION = 2;
const MOST_UNPACKED_BYTES = 1_000_000_000;
const MANIFEST = "manifest.json";

interface Manifest {
  format: "tesguino";
  version: number;
  options: Options;
  parked?: Project["parked"];
  files?: Project["files"];
  deck?: Project["deck"];
  /** A file of all the user's work has only this: the paths of a saved file for each project. */
  projects?: string[];
  source: {
    sample?: string;
    kind?: "text" | "table" | "vectors";
    files?: { name: string; path: string; fields?: Record<string, string> }[];
    keepFirst?: number;
    name?: string;
  };
  runs: (Omit<FinishedRun, "parameters"> & { path: string })[];
  boundaries: Saved["boundaries"];
  kept?: Saved["kept"];
}

/** The source holds strings, or for vectors `Uint8Array`s. */
export function writeProject({ source, options, parked, files: further, deck }: Project): Uint8Array<ArrayBuffer> {
  const { sample, saved, keepFirst, name } = source;
  const entries: Record<string, [Uint8Array, { level: 0 | 1 | 6 }]> = {};
  const add = (path: string, bytes: Uint8Array, level: 0 | 1 | 6 = bytes.length > 5e6 ? 1 : 6) => {
    entries[path] = [bytes, { level }];
    return path;
  };
  const kind = (["table", "vectors"] as const).find((kind) => source[kind] !== undefined) ?? "text";
  const content = source[kind];
  const texts = (Array.isArray(content) ? content : [{ name: "text", text: content }]) as {
    name: string;
    text: string | Uint8Array;
    fields?: Record<string, string>;
  }[];
  const files = () =>
    texts.map(({ name, text, fields }, at) => {
      return {
        name,
        fields,
        path: typeof text === "string" ? add(`texts/${at}.txt`, strToU8(text)) : add(`vectors/${at}`, text, 0),
      };
    });
  const manifest: Manifest = {
    format: "tesguino",
    version: VERSION,
    options,
    parked,
    files: further,
    deck,
    source: sample === undefined ? { kind, files: files(), keepFirst, name } : { sample },
    // Learned numbers hardly compress.
    runs: (saved?.runs ?? []).map(({ parameters, ...run }, at) => ({
      ...run,
      path: add(`runs/${at}.f32`, parameters, 0),
    })),
    boundaries: saved?.boundaries ?? [],
    kept: saved?.kept,
  };
  add(MANIFEST, strToU8(JSON.stringify(manifest)));
  return zipSync(entries) as Uint8Array<ArrayBuffer>;
}

export function writeCollection(saved: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const entries = Object.fromEntries(saved.map((bytes, at) => [`projects/${at}.tesguino`, bytes]));
  const manifest = { format: "tesguino", version: VERSION, projects: Object.keys(entries) };
  return zipSync(
    { ...entries, [MANIFEST]: strToU8(JSON.stringify(manifest)) },
    { level: 0 },
  ) as Uint8Array<ArrayBuffer>;
}

/** One project, unless the file holds all of someone's work. A deck comes as it was written: `asDeck` checks it. */
export function readProjects(bytes: Uint8Array): Project[] {
  try {
    return read(bytes, true);
  } catch (error) {
    if (error instanceof TesguinoError) throw error;
    throw new TesguinoError("bad-file", "This file is damaged, or was not saved by Tesgüino. Save it again.");
  }
}

function read(bytes: Uint8Array, mayHoldOthers: boolean): Project[] {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    if (size > MOST_UNPACKED_BYTES)
      throw new TesguinoError("too-large", "This file unpacks to more than the limit of 1 GB.");
    return true;
  };
  const entries = new Map(Object.entries(unzipChecked(bytes, filter)));
  const entry = (path: string) => {
    const found = entries.get(path);
    if (!found) throw new Error(`no ${path}`);
    return found;
  };
  const manifest: Manifest = JSON.parse(strFromU8(entry(MANIFEST)));
  const { format, version, source, runs, boundaries, kept, deck } = manifest;
  if (format !== "tesguino") throw new Error("another format");
  if (version > VERSION)
    throw new TesguinoError("bad-file", "This file was saved by a newer Tesgüino. Open it there, or update this copy.");
  if (manifest.projects && mayHoldOthers) return manifest.projects.flatMap((path) => read(entry(path), false));
  const files =
    source.files?.map(({ name, path, fields }) => ({
      name,
      ...(fields && { fields }),
      text: path.startsWith("texts/") ? strFromU8(entry(path)) : entry(path),
    })) ?? [];
  // A text with a name of its own keeps it, since `keepDocuments` may refer to it.
  const isOneString = files.length === 1 && typeof files[0]?.text === "string" && files[0].name === "text";
  const content =
    source.sample === undefined
      ? {
          [source.kind ?? "text"]: isOneString ? files[0]?.text : files,
          keepFirst: source.keepFirst,
          ...(source.name && { name: source.name }),
        }
      : { sample: source.sample };
  const saved = { runs: runs.map(({ path, ...run }) => ({ ...run, parameters: entry(path) })), boundaries, kept };
  const options = asOptions(manifest.options);
  if (version === 1) return [fromVersion1({ ...content, saved }, options)];
  const parked = Object.entries(manifest.parked ?? {}).map(([place, state]) => [place, asOptions(state)]);
  const hasResults = runs.length > 0 || boundaries.length > 0 || Object.keys(kept ?? {}).length > 0;
  const held = hasResults ? { ...content, saved } : content;
  const further = asFiles(manifest.files);
  return [{ source: held, options, parked: Object.fromEntries(parked), files: further, ...(deck && { deck }) }];
}
