// A link's fragment: a format version, the options, and a sample's name or the compressed text.

import { TesguinoError } from "../engine/errors.ts";
import { SOURCE_KINDS, Source, type SourceSpec } from "../engine/source.ts";
import { fromBase64 } from "../formats/packed.ts";
import type { Summary } from "../generated/engine/engine.js";
import type { Options } from "./options.ts";
import { asText, camel, kebab } from "./text-form.ts";

const VERSION = 1;
const NOT_OPTIONS: string[] = ["v", "packed", ...SOURCE_KINDS, "draft", "lesson", "at"];
/** Browsers take far more, but mail and course sites do not. */
const MOST_CHARACTERS = 32_000;
/** Deflate can pack a thousandfold, so what a link unpacks to needs a cap of its own. */
const MOST_UNPACKED_BYTES = 1_000_000;

export interface Link {
  options: Options;
  source?: SourceSpec;
}

export function fragmentOf(options: Options, source: Record<string, string>): string {
  const parameters = new URLSearchParams({ v: String(VERSION), ...source });
  for (const [name, text] of Object.entries(options)) {
    if (text !== undefined) parameters.set(kebab(name), text);
  }
  return `#${parameters}`;
}

/** The options with every setting spelt out, so that later defaults cannot change their meaning. */
export function resolvedOptions(options: Options, summary: Summary | undefined): Options {
  const resolved = Object.entries(summary?.settings ?? {}).map(([name, value]) => [name, asText(value)]);
  return {
    ...(summary && { word: summary.word }),
    ...options,
    ...Object.fromEntries(resolved.filter(([, text]) => text !== "")),
  };
}

/** A fragment that stands alone. */
export async function shareableFragment(
  spec: SourceSpec,
  options: Options,
  summary: Summary | undefined,
): Promise<string> {
  const source: Record<string, string> =
    spec.sample === undefined ? { packed: await pack(spec) } : { sample: spec.sample };
  const fragment = fragmentOf(resolvedOptions(options, summary), source);
  if (fragment.length > MOST_CHARACTERS) throw tooLong();
  return fragment;
}

function tooLong(): TesguinoError {
  return new TesguinoError("too-large", "This text is too long for a link, which holds about 10,000 words.");
}

async function pack(spec: SourceSpec): Promise<string> {
  const source = Source.from(spec);
  if (source.kind === "vectors" && source.string === undefined)
    throw new TesguinoError("too-large", "A file of vectors does not fit in a link.");
  if (source.size > MOST_UNPACKED_BYTES) throw tooLong();
  const json = new Blob([JSON.stringify(await source.asStrings())]);
  if (json.size > MOST_UNPACKED_BYTES) throw tooLong();
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function readLink(fragment: string): Promise<Link> {
  if (fragment.length > MOST_CHARACTERS) {
    throw new TesguinoError(
      "bad-link",
      "This link is longer than the 32,000 characters that Tesgüino writes or reads.",
    );
  }
  const parameters = new URLSearchParams(fragment.slice(1));
  if (!(Number(parameters.get("v") ?? VERSION) <= VERSION)) {
    throw new TesguinoError("bad-link", "This link was made by a newer Tesgüino. Open it there, or update this copy.");
  }
  const packed = parameters.get("packed");
  const plain = SOURCE_KINDS.filter((kind) => parameters.has(kind)).map((kind) => [kind, parameters.get(kind)]);
  const source = packed !== null ? await unpack(packed) : plain.length > 0 ? Object.fromEntries(plain) : undefined;
  const options = [...parameters].filter(([name]) => !NOT_OPTIONS.includes(name));
  return { options: Object.fromEntries(options.map(([name, text]) => [camel(name), text])), source };
}

async function unpack(packed: string): Promise<SourceSpec> {
  let size = 0;
  const cap = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const { text, table, vectors, keepFirst } = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(cap),
    ).json();
    return { text, table, vectors, keepFirst };
  } catch {
    const problem =
      size > MOST_UNPACKED_BYTES
        ? "unpacks to more than the limit of 1 MB"
        : "is damaged. The link may have been cut short";
    throw new TesguinoError("bad-link", `The text in this link ${problem}. Ask for it again.`);
  }
}
