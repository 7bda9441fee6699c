// The one format for saved work: a zip of a manifest, the texts, and each trained model's numbers.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { TesguinoError } from "../engine/errors.ts";
import type { Saved } from "../engine/protocol.ts";
import type { HeldSpec } from "../engine/source.ts";
import type { FinishedRun } from "../generated/engine/engine.js";
import type { Options } from "./options.ts";

const VERSION = 1;
const MOST_UNPACKED_BYTES = 1_000_000_000;

export interface Project {
  source: HeldSpec;
  options: Options;
}

interface Manifest {
  format: "tesguino";
  version: number;
  options: Options;
  source: {
    sample?: string;
    kind?: "text" | "table" | "vectors";
    files?: { name: string; path: string }[];
    keepFirst?: number;
  };
  runs: (Omit<FinishedRun, "parameters"> & { path: string })[];
  boundaries: Saved["boundaries"];
  kept?: Saved["kept"];
}

/** The source holds strings, or for vectors `Uint8Array`s. */
export function writeProject({ source, options }: Project): Uint8Array<ArrayBuffer> {
  const { sample, saved, keepFirst } = source;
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
  }[];
  const files = () =>
    texts.map(({ name, text }, at) => {
      return {
        name,
        path: typeof text === "string" ? add(`texts/${at}.txt`, strToU8(text)) : add(`vectors/${at}`, text, 0),
      };
    });
  const manifest: Manifest = {
    format: "tesguino",
    version: VERSION,
    options,
    source: sample === undefined ? { kind, files: files(), keepFirst } : { sample },
    // Learned numbers hardly compress.
    runs: (saved?.runs ?? []).map(({ parameters, ...run }, at) => ({
      ...run,
      path: add(`runs/${at}.f32`, parameters, 0),
    })),
    boundaries: saved?.boundaries ?? [],
    kept: saved?.kept,
  };
  add("manifest.json", strToU8(JSON.stringify(manifest)));
  return zipSync(entries) as Uint8Array<ArrayBuffer>;
}

export function readProject(bytes: Uint8Array): Project {
  try {
    return read(bytes);
  } catch (error) {
    if (error instanceof TesguinoError) throw error;
    throw new TesguinoError("bad-file", "This file is damaged, or was not saved by Tesgüino. Save it again.");
  }
}

function read(bytes: Uint8Array): Project {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    if (size > MOST_UNPACKED_BYTES)
      throw new TesguinoError("too-large", "This file unpacks to more than the limit of 1 GB.");
    return true;
  };
  const entries = new Map(Object.entries(unzipSync(bytes, { filter })));
  const entry = (path: string) => {
    const found = entries.get(path);
    if (!found) throw new Error(`no ${path}`);
    return found;
  };
  const { format, version, options, source, runs, boundaries, kept }: Manifest = JSON.parse(
    strFromU8(entry("manifest.json")),
  );
  if (format !== "tesguino") throw new Error("another format");
  if (version > VERSION)
    throw new TesguinoError("bad-file", "This file was saved by a newer Tesgüino. Open it there, or update this copy.");
  const files =
    source.files?.map(({ name, path }) => ({
      name,
      text: path.startsWith("texts/") ? strFromU8(entry(path)) : entry(path),
    })) ?? [];
  const content =
    source.sample === undefined
      ? {
          [source.kind ?? "text"]: files.length === 1 && typeof files[0]?.text === "string" ? files[0].text : files,
          keepFirst: source.keepFirst,
        }
      : { sample: source.sample };
  const saved = { runs: runs.map(({ path, ...run }) => ({ ...run, parameters: entry(path) })), boundaries, kept };
  const asTexts = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return { source: { ...content, saved }, options: Object.fromEntries(asTexts) };
}
