import { unpack } from "../../formats/packed.ts";
import { readCounts } from "../../formats/rows/counts.ts";
import { type Engine, Utf8 } from "../../generated/engine/engine.js";
import { fieldColumns } from "../groups.ts";
import type { Request, TextContent, TextFile } from "../protocol.ts";
import { slices } from "../slices.ts";
import { keepBoundaries } from "./segment.ts";

const READ_BYTES = 1 << 22;
/** Encoding into a buffer that stays in the processor's cache is five times as fast as `encode`. */
const SLICE_LENGTH = 1 << 16;
const utf8 = new TextEncoder();
const encoded = new Uint8Array(3 * SLICE_LENGTH + 3);

function append(held: Utf8, text: string): void {
  for (const slice of slices(text, SLICE_LENGTH))
    held.push(encoded.subarray(0, utf8.encodeInto(slice, encoded).written));
}

/** Brings texts and tables into the engine. */
export class Texts {
  readonly #engine: Engine;
  readonly #begun = new Map<string, Utf8>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  addSlice({ source, file, length, text }: Request & { type: "slice" }): void {
    const held = this.#begun.get(`${source} ${file}`) ?? new Utf8(length);
    this.#begun.set(`${source} ${file}`, held);
    append(held, text);
  }

  async add(source: number, { kind, files, saved, language }: TextContent): Promise<void> {
    const unpacked: TextFile[] = typeof files === "string" ? await unpack(files).json() : files;
    if (kind === "table") return this.#addTable(source, unpacked[0]?.text ?? "");
    const texts: Utf8[] = [];
    for (const [file, { text }] of unpacked.entries()) {
      texts.push(this.#begun.get(`${source} ${file}`) ?? (await this.#read(text)));
      this.#begun.delete(`${source} ${file}`);
    }
    // With no pause from here on, since the engine gathers one source's files at a time.
    for (const [file, text] of texts.entries()) this.#engine.addFile(unpacked[file]?.name ?? "", text);
    for (const [name, values] of fieldColumns(unpacked)) this.#engine.addField(name, values);
    this.#engine.addText(source, language);
    for (const [run, lengths] of saved?.boundaries ?? []) keepBoundaries(run, lengths);
    for (const { settings, outcome, parameters } of saved?.runs ?? [])
      this.#engine.addSavedRun(source, settings, outcome, parameters);
  }

  async #addTable(source: number, text: string | Blob): Promise<void> {
    const { words, contexts, counts } = readCounts(typeof text === "string" ? text : await text.text());
    this.#engine.addTable(source, words, contexts, counts);
  }

  async #read(text: string | Blob): Promise<Utf8> {
    const held = new Utf8(typeof text === "string" ? text.length : text.size);
    if (typeof text === "string") append(held, text);
    for (let at = 0; typeof text !== "string" && at < text.size; ) {
      const bytes = new Uint8Array(await text.slice(at, at + READ_BYTES + 4).arrayBuffer());
      let end = Math.min(bytes.length, READ_BYTES);
      // A read goes on to the end of its last character.
      while (((bytes[end] ?? 0) & 0xc0) === 0x80) end++;
      held.push(bytes.subarray(0, end));
      at += end;
    }
    return held;
  }
}
