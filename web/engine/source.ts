import { forget, type Loadable } from "./client.ts";
import { decodeFiles } from "./decode/decode.ts";
import { TesguinoError } from "./errors.ts";
import { loadPiece } from "./host.ts";
import type { Content, Saved, TextFile } from "./protocol.ts";
import { SAMPLES, type Sample } from "./samples.ts";

export type TextOrBytes = string | Blob | ArrayBuffer | ArrayBufferView;

/** Exactly one of these. */
export interface SourceSpec {
  text?: TextOrBytes | { name: string; text: TextOrBytes }[];
  /** Counts as CSV or TSV: words down, contexts across. */
  table?: TextOrBytes;
  sample?: string;
}

/** A source as the element holds it: one from a saved file brings results along. */
export type HeldSpec = SourceSpec & { saved?: Saved };

export const SOURCE_KINDS = ["text", "table", "sample"] as const;
const MOST_BYTES = 500_000_000;

interface HeldFile {
  name: string;
  text: string | Blob;
}

let sources = 0;
const samples = new Map<string, Source>();

/** A text or table that the engine can be asked about. It never changes; an edit makes a new one. */
export class Source implements Loadable {
  readonly id = ++sources;
  readonly kind: Content["kind"];
  /** Empty for a large sample, which stays packed. */
  readonly files: HeldFile[];
  readonly sampleId?: string;
  readonly #saved?: Saved;

  private constructor(kind: Content["kind"], files: HeldFile[], sampleId?: string, saved?: Saved) {
    this.#saved = saved;
    this.kind = kind;
    this.files = files;
    this.sampleId = sampleId;
  }

  static from(spec: HeldSpec): Source {
    const given = SOURCE_KINDS.filter((kind) => spec[kind] !== undefined);
    if (given.length !== 1) {
      const found = given.length ? `${given.join(" and ")} were given` : "none was given";
      throw new TesguinoError("bad-source", `Give exactly one of ${SOURCE_KINDS.join(", ")}: ${found}.`);
    }
    if (spec.sample !== undefined) return Source.#sample(spec.sample, spec.saved);
    const kind = spec.table === undefined ? "text" : "table";
    const content = spec.table ?? spec.text;
    const parts = Array.isArray(content)
      ? content
      : [{ name: content instanceof File ? content.name : kind, text: content }];
    const files = parts.map((part, at) => ({ name: String(part?.name ?? `text ${at + 1}`), text: hold(part?.text) }));
    const source = new Source(kind, files, undefined, spec.saved);
    if (source.size <= MOST_BYTES) return source;
    throw new TesguinoError(
      "too-large",
      `The text is ${Math.round(source.size / 1e6)} MB, and the limit is 500 MB. Use part of it.`,
    );
  }

  /** A sample is one source for the whole page, so that widgets share its results. */
  static #sample(id: string, saved?: Saved): Source {
    const sample = SAMPLES.get(id);
    if (!sample) {
      throw new TesguinoError(
        "bad-source",
        `There is no sample “${id}”. Use one of ${[...SAMPLES.keys()].join(", ")}.`,
      );
    }
    const text = sample.table ?? sample.text;
    const create = () => new Source(sample.table ? "table" : "text", text ? [{ name: "text", text }] : [], id, saved);
    if (saved) return create();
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

  async load(): Promise<Content> {
    const files =
      this.sampleId && this.files.length === 0 ? loadPiece<string>(`sample-${this.sampleId}`) : this.decoded();
    return { kind: this.kind, files: await files, saved: this.#saved };
  }

  async decoded(): Promise<TextFile[]> {
    const undecoded = this.files.flatMap(({ name, text }) => (typeof text === "string" ? [] : [{ name, bytes: text }]));
    const decoded = await decodeFiles(undecoded);
    return this.files.map(({ name, text }) => ({
      name,
      text: typeof text === "string" ? text : (decoded.shift() ?? ""),
    }));
  }

  /** The same source with no bytes in it, so that it can be edited or written as JSON. */
  async asStrings(): Promise<SourceSpec> {
    const asString = (text: TextFile["text"]) => (typeof text === "string" ? text : new TextDecoder().decode(text));
    const files = (await this.decoded()).map(({ name, text }) => ({ name, text: asString(text) }));
    return files.length === 1 ? { [this.kind]: files[0]?.text } : { text: files };
  }

  /** Frees the engine's memory. Asking again would compute everything again. */
  release(): void {
    if (this.sampleId === undefined || this.#saved) forget(this);
  }
}

/** Bytes are copied into a Blob, so that the caller's buffer is neither taken nor relied on. */
function hold(text: unknown): string | Blob {
  if (typeof text === "string" || text instanceof Blob) return text;
  if (ArrayBuffer.isView(text) || Object.prototype.toString.call(text) === "[object ArrayBuffer]") {
    return new Blob([text as BlobPart]);
  }
  throw new TesguinoError("bad-source", "A text must be a string, a file’s bytes, or a list of { name, text }.");
}
