// A link's fragment: a format version, the options, and a sample's name or the compressed text.

import { asTesguinoError, TesguinoError } from "../engine/errors.ts";
import { type HeldSpec, SOURCE_KINDS, Source, type SourceSpec } from "../engine/source.ts";
import { fromBase64 } from "../formats/packed.ts";
import type { Audience } from "./deck.ts";
import type { Options } from "./options.ts";
import { asFiles, only, type Project, type WithDeck } from "./project.ts";
import { withoutLanguage } from "./released.ts";
import { camel, kebab } from "./text-form.ts";

const VERSION = 2;
/** The last name of every link of version 2. Without it, one that mail has cut short would open with other numbers. */
const END = "end";
const NOT_OPTIONS: string[] = ["v", END, "packed", ...SOURCE_KINDS, "draft", "lesson", "at", "for"];
/** Browsers take far more, but mail and course sites do not. */
const MOST_CHARACTERS = 32_000;
/** Deflate can pack a thousandfold, so what a link unpacks to needs a cap of its own. */
const MOST_UNPACKED_BYTES = 1_000_000;

export interface Link {
  options: Options;
  source?: SourceSpec;
  files: Project["files"];
  /** As it was written. `asDeck` checks it. */
  deck?: unknown;
}

export function fragmentOf(options: Options, source: Record<string, string>): string {
  const parameters = new URLSearchParams({ v: String(VERSION), ...source });
  for (const [name, text] of Object.entries(options)) {
    if (text !== undefined) parameters.set(kebab(name), text);
  }
  return `#${parameters}&${END}`;
}

/** A fragment that stands alone. */
export async function shareableFragment({ source, options, files }: Project): Promise<string> {
  const isSample = source.sample !== undefined;
  const hasFiles = Object.keys(files).length > 0;
  const own = { ...(!isSample && (await asStrings(source))), ...(hasFiles && { files }) };
  const named = only({ sample: source.sample, packed: isSample && !hasFiles ? undefined : await pack(own) }, Boolean);
  const fragment = fragmentOf(options, named);
  if (fragment.length <= MOST_CHARACTERS) return fragment;
  if (fragmentOf(options, {}).length < MOST_CHARACTERS / 2) throw tooLong();
  throw new TesguinoError("too-large", "Your lists of words are too long for a link.");
}

/** For deck.html. */
export async function deckFragment({ source, files, deck }: WithDeck, audience: Audience): Promise<string> {
  const tooLarge = "This deck and its text are too long for a link, which holds about 10,000 words. Give out the file.";
  try {
    const { sample } = source;
    const packed = await pack({ ...(sample === undefined && (await asStrings(source))), files, deck });
    const fragment = fragmentOf({}, only({ for: audience, sample, packed }, Boolean));
    if (fragment.length <= MOST_CHARACTERS) return fragment;
  } catch (error) {
    if (asTesguinoError(error).code !== "too-large") throw error;
  }
  throw new TesguinoError("too-large", tooLarge);
}

function tooLong(): TesguinoError {
  return new TesguinoError("too-large", "This text is too long for a link, which holds about 10,000 words.");
}

async function asStrings(spec: SourceSpec): Promise<SourceSpec> {
  const source = Source.from(spec);
  if (source.kind !== "vectors") {
    if (source.size > MOST_UNPACKED_BYTES) throw tooLong();
    return source.asStrings();
  }
  // A binary file is not text, and fails to decode.
  const strings = source.size <= MOST_UNPACKED_BYTES && (await source.asStrings().catch(() => undefined));
  if (strings) return strings;
  throw new TesguinoError("too-large", "Only a small text file of vectors fits in a link.");
}

async function pack(content: object): Promise<string> {
  const json = new Blob([JSON.stringify(content)]);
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
  if (parameters.get("v") === String(VERSION) && !parameters.has(END))
    throw new TesguinoError("bad-link", "This link has been cut short. Ask for it again, and copy all of it.");
  const packed = parameters.get("packed");
  const { files = {}, deck, ...unpacked } = packed === null ? {} : await unpack(packed);
  const plain = SOURCE_KINDS.map((kind) => [kind, parameters.get(kind) ?? undefined]);
  const sources = [unpacked, Object.fromEntries(plain)].map((spec) => only(spec, Boolean));
  const source = sources.find((spec) => Object.keys(spec).length > 0);
  const named = [...parameters].filter(([name]) => !NOT_OPTIONS.includes(name));
  const options = Object.fromEntries(named.map(([name, text]) => [camel(name), text]));
  const hasOldText = parameters.get("v") === "1" && (source?.text !== undefined || parameters.has("draft"));
  return { options: hasOldText ? withoutLanguage(options) : options, source, files, deck };
}

async function unpack(packed: string): Promise<HeldSpec & Partial<Pick<Link, "files" | "deck">>> {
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
    const { text, table, vectors, keepFirst, name, files, deck } = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(cap),
    ).json();
    return { text, table, vectors, keepFirst, name, files: asFiles(files), deck };
  } catch {
    const problem =
      size > MOST_UNPACKED_BYTES
        ? "unpacks to more than the limit of 1 MB"
        : "is damaged. The link may have been cut short";
    throw new TesguinoError("bad-link", `The text in this link ${problem}. Ask for it again.`);
  }
}
