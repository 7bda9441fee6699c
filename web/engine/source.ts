import { forget } from "./client.ts";
import type { Loadable } from "./connection.ts";
import { loadData } from "./data.ts";
import { notLoaded, TesguinoError } from "./errors.ts";
import { asString, decodeFiles } from "./intake/decode.ts";
import { MOST_TEXT_BYTES, overTheLimit } from "./limit.ts";
import type { Content, PretrainedPart, Saved, TextFile } from "./protocol.ts";
import { SAMPLES, type Sample } from "./samples.ts";

export type TextOrBytes = string | Blob | ArrayBuffer | ArrayBufferView;

export interface NamedText {
  name: string;
  text: TextOrBytes;
  /** Short for a field of that name. */
  group?: string;
  /** Whatever else is known of it. `groupBy` makes groups from any of them. */
  fields?: Record<string, string>;
}

/** Exactly one of the first four. */
export interface SourceSpec {
  text?: TextOrBytes | NamedText[];
  /** Counts as CSV or TSV: words down, contexts across. */
  table?: TextOrBytes;
  /** A file of vectors, or a Projector's two files. */
  vectors?: TextOrBytes | (TextOrBytes | { name: string; text: TextOrBytes })[];
  sample?: string;
  /** With `vectors`: read only this many words. Files list the most frequent first. */
  keepFirst?: number;
}

/** A source as the element holds it: one from a saved file brings results along. */
export type HeldSpec = SourceSpec & {
  saved?: Saved;
  /** Of the files that its documents were cut from. */
  name?: string;
};

export const SOURCE_KINDS = ["text", "table", "vectors", "sample"] as const;
/** A text box slows down past this many characters, so longer texts are shown but not edited. */
export const MOST_EDITABLE = 300_000;
/** Past this, training takes more than a moment. */
const LARGE_BYTES = 50_000;

let sources = 0;
const samples = new Map<string, Source>();

/** A text or table that the engine can be asked about. It never changes; an edit makes a new one. */
export class Source implements Loadable {
  /** A page that stores finished models gives them back through this. */
  static storedRuns = async (_: Source): Promise<Saved["runs"]> => [];

  readonly id = ++sources;
  readonly spec: HeldSpec;
  readonly kind: Content["kind"];
  /** Empty for a large sample, which stays packed. */
  readonly files: TextFile[];
  readonly sampleId?: string;
  readonly saved?: Saved;
  readonly keepFirst?: number;

  private constructor(kind: Content["kind"], files: TextFile[], spec: HeldSpec) {
    this.spec = spec;
    this.kind = kind;
    this.files = files;
    this.sampleId = spec.sample;
    this.saved = spec.saved;
    this.keepFirst = spec.keepFirst;
  }

  static from(spec: HeldSpec): Source {
    const given = SOURCE_KINDS.filter((kind) => spec[kind] !== undefined);
    if (given.length !== 1) {
      const found = given.length ? `${given.join(" and ")} were given` : "none was given";
      throw new TesguinoError("bad-source", `Give exactly one of ${SOURCE_KINDS.join(", ")}: ${found}.`);
    }
    const [kind = "sample"] = given;
    const { keepFirst } = spec;
    if (
      keepFirst !== undefined &&
      !(kind === "vectors" && Number.isInteger(keepFirst) && keepFirst > 0 && keepFirst < 2 ** 32)
    )
      throw new TesguinoError("bad-setting", "keepFirst goes with vectors, and must be a whole number from 1.");
    if (kind === "sample") return Source.#sample(spec.sample ?? "", spec);
    const content = spec[kind];
    const files = Array.isArray(content)
      ? content.map((part, at) => hold(part, `text ${at + 1}`))
      : [hold(content, kind)];
    const source = new Source(kind, files, spec);
    // Vectors are streamed, so only what is kept of them has a limit.
    if (source.size <= MOST_TEXT_BYTES || kind === "vectors") return source;
    throw new TesguinoError("too-large", `The text ${overTheLimit(source.size)} Use part of it.`);
  }

  /** A sample is one source for the whole page, so that widgets share its results. */
  static #sample(id: string, spec: HeldSpec): Source {
    const sample = SAMPLES.get(id);
    if (!sample) {
      throw new TesguinoError(
        "bad-source",
        `There is no sample “${id}”. Use one of ${[...SAMPLES.keys()].join(", ")}.`,
      );
    }
    const text = sample.table ?? sample.text;
    const kind = sample.isPretrained ? "vectors" : sample.table ? "table" : "text";
    const create = () => new Source(kind, text ? [{ name: "text", text }] : [], spec);
    if (spec.saved) return create();
    const source = samples.get(id) ?? create();
    samples.set(id, source);
    return source;
  }

  get sample(): Sample | undefined {
    return this.sampleId === undefined ? undefined : SAMPLES.get(this.sampleId);
  }

  /** In characters or bytes. */
  get size(): number {
    return this.files.reduce((sum, { text }) => sum + (typeof text === "string" ? text.length : text.size), 0);
  }

  /** The content, if it is one string. */
  get string(): string | undefined {
    const [only, ...others] = this.files;
    return others.length === 0 && typeof only?.text === "string" ? only.text : undefined;
  }

  get isEditable(): boolean {
    return this.string !== undefined && this.string.length <= MOST_EDITABLE;
  }

  get isLarge(): boolean {
    return this.files.length === 0 || this.size > LARGE_BYTES;
  }

  /** The name under which a large sample's content is loaded. */
  get dataName(): string | undefined {
    return this.files.length === 0 ? this.sampleId : undefined;
  }

  async load(report: (done: number, total: number) => void): Promise<Content> {
    const { kind, keepFirst } = this;
    const saved = {
      boundaries: [],
      ...this.saved,
      runs: [...(this.saved?.runs ?? []), ...(await Source.storedRuns(this))],
    };
    const parts = this.dataName ? await loadData(this.dataName, report) : [];
    if (kind !== "vectors") {
      const files = (parts[0] as string | undefined) ?? (await decodeFiles(this.files));
      return { kind, files, saved, language: this.sample && (this.sample.language ?? "en") };
    }
    if (this.sampleId) return { kind, parts: parts as PretrainedPart[] };
    const hasBytes = this.files.some(({ text }) => typeof text !== "string");
    const decoder = hasBytes ? await import("../generated/decode/decode_bg.wasm?packed").catch(notLoaded) : undefined;
    return { kind, files: this.files.map(({ text }) => new Blob([text])), keepFirst, decoder: decoder?.default };
  }

  /** The same source with no bytes in it, so that it can be edited or written as JSON. */
  async asStrings({ keepsName = Array.isArray(this.spec.text) } = {}): Promise<SourceSpec> {
    const files = await Promise.all(
      (await decodeFiles(this.files)).map(async (file) => ({ ...file, text: await asString(file.text) })),
    );
    return {
      [this.kind]: files.length === 1 && !keepsName ? files[0]?.text : files,
      ...(this.spec.name && { name: this.spec.name }),
      ...(this.keepFirst && { keepFirst: this.keepFirst }),
    };
  }

  /** Frees the engine's memory. Asking again would compute everything again. */
  release(): void {
    if (this.sampleId === undefined || this.saved) forget(this);
  }
}

/** Bytes are copied into a Blob, so that the caller's buffer is neither taken nor relied on. */
function hold(part: unknown, name: string): TextFile {
  if (typeof part === "string") return { name, text: part };
  if (part instanceof Blob) return { name: part instanceof File ? part.name : name, text: part };
  if (ArrayBuffer.isView(part) || Object.prototype.toString.call(part) === "[object ArrayBuffer]") {
    return { name, text: new Blob([part as BlobPart]) };
  }
  const named = part as Partial<NamedText> | undefined;
  if (named?.text !== undefined) {
    const fields = { ...named.fields, ...(named.group !== undefined && { group: named.group }) };
    const hasFields = Object.keys(fields).length > 0;
    return { ...hold(named.text, name), name: String(named.name ?? name), ...(hasFields && { fields }) };
  }
  throw new TesguinoError("bad-source", "A text must be a string, a file’s bytes, or a list of { name, text }.");
}
