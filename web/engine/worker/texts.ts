import type { Engine, Utf8 } from "../../generated/basic/basic.js";
import { unpack } from "../packed.ts";
import type { Request, TextContent, TextFile } from "../protocol.ts";
import { keepBoundaries } from "./segment.ts";

const PIECE_BYTES = 1 << 22;
const utf8 = new TextEncoder();

/** Brings texts and tables into the engine. */
export class Texts {
  readonly #engine: Engine;
  readonly #Utf8: typeof Utf8;
  readonly #begun = new Map<string, Utf8>();

  constructor(engine: Engine, Text: typeof Utf8) {
    [this.#engine, this.#Utf8] = [engine, Text];
  }

  addPiece({ source, file, length, text }: Request & { type: "piece" }): void {
    const held = this.#begun.get(`${source} ${file}`) ?? new this.#Utf8(length);
    this.#begun.set(`${source} ${file}`, held);
    held.push(utf8.encode(text));
  }

  async add(source: number, { kind, files, saved }: TextContent): Promise<void> {
    const unpacked: TextFile[] = typeof files === "string" ? await unpack(files).json() : files;
    const texts: Utf8[] = [];
    for (const [file, { text }] of unpacked.entries()) {
      texts.push(this.#begun.get(`${source} ${file}`) ?? (await this.#read(text)));
      this.#begun.delete(`${source} ${file}`);
    }
    // With no pause from here on, since the engine gathers one source's files at a time.
    for (const [file, text] of texts.entries()) this.#engine.addFile(unpacked[file]?.name ?? "", text);
    if (kind === "table") this.#engine.addTable(source);
    else this.#engine.addText(source);
    for (const [run, lengths] of saved?.boundaries ?? []) keepBoundaries(run, lengths);
    for (const { settings, outcome, parameters } of saved?.runs ?? [])
      this.#engine.addSavedRun(source, settings, outcome, parameters);
  }

  async #read(text: string | Blob): Promise<Utf8> {
    const held = new this.#Utf8(typeof text === "string" ? text.length : text.size);
    if (typeof text === "string") held.push(utf8.encode(text));
    for (let at = 0; typeof text !== "string" && at < text.size; ) {
      const bytes = new Uint8Array(await text.slice(at, at + PIECE_BYTES + 4).arrayBuffer());
      let end = Math.min(bytes.length, PIECE_BYTES);
      // A piece goes on to the end of its last character.
      while (((bytes[end] ?? 0) & 0xc0) === 0x80) end++;
      held.push(bytes.subarray(0, end));
      at += end;
    }
    return held;
  }
}
