// The one format for saved work: a zip of a manifest, the texts, and each trained model's numbers.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { type FinishedRun, type HeldSpec, OPTION_NAMES, type Options, type Saved, TesguinoError } from "../kit.ts";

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
  source: { sample?: string; kind?: "text" | "table"; files?: { name: string; path: string }[] };
  runs: (Omit<FinishedRun, "parameters"> & { path: string })[];
  boundaries: Saved["boundaries"];
}

/** The source holds strings, not bytes. */
export function writeProject({ source: { sample, text, table, saved }, options }: Project): Uint8Array<ArrayBuffer> {
  const entries: Record<string, [Uint8Array, { level: 0 | 6 }]> = {};
  const add = (path: string, bytes: Uint8Array, level: 0 | 6 = 6) => {
    entries[path] = [bytes, { level }];
    return path;
  };
  const texts = (Array.isArray(text) ? text : [{ name: "text", text: text ?? table }]) as {
    name: string;
    text: string;
  }[];
  const files = () => texts.map(({ name, text }, at) => ({ name, path: add(`texts/${at}.txt`, strToU8(text)) }));
  const manifest: Manifest = {
    format: "tesguino",
    version: VERSION,
    options,
    source: sample === undefined ? { kind: table === undefined ? "text" : "table", files: files() } : { sample },
    // Learned numbers hardly compress.
    runs: (saved?.runs ?? []).map(({ parameters, ...run }, at) => ({
      ...run,
      path: add(`runs/${at}.f32`, parameters, 0),
    })),
    boundaries: saved?.boundaries ?? [],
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
  const { format, version, options, source, runs, boundaries }: Manifest = JSON.parse(
    strFromU8(entry("manifest.json")),
  );
  if (format !== "tesguino") throw new Error("another format");
  if (version > VERSION)
    throw new TesguinoError("bad-file", "This file was saved by a newer Tesgüino. Open it there, or update this copy.");
  const files = source.files?.map(({ name, path }) => ({ name, text: strFromU8(entry(path)) })) ?? [];
  const content =
    source.sample === undefined
      ? { [source.kind ?? "text"]: files.length === 1 ? files[0]?.text : files }
      : { sample: source.sample };
  const saved = { runs: runs.map(({ path, ...run }) => ({ ...run, parameters: entry(path) })), boundaries };
  const known = OPTION_NAMES.filter((name) => options[name] !== undefined).map((name) => [name, String(options[name])]);
  return { source: { ...content, saved }, options: Object.fromEntries(known) };
}
