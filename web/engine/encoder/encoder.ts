// The transformer in its own worker.

import type { Likeness, Occurrence, Token } from "../../generated/contextual/contextual.js";
import type { Fault } from "../errors.ts";
import { aborted, notLoaded, TesguinoError } from "../errors.ts";
import { spawn, type WorkerHandle } from "../host.ts";
import type { JobOptions } from "../protocol.ts";
import type { TextOrBytes } from "../source.ts";

export interface Call {
  id: number;
  method: "load" | "tokens" | "occurrences" | "cosineWithout" | "likeness";
  given: unknown[];
}

export interface Outcome {
  id: number;
  value?: unknown;
  fault?: Fault;
}

export interface Studied extends Occurrence {
  sentence: string;
  /** For each word, the cosine of the occurrence with itself once that word is gone. */
  without: (number | null)[];
}

export interface Study extends Likeness {
  occurrences: Studied[];
  /** The cosines among the cut sentences. */
  cut: number[][];
}

const MOST_REMEMBERED = 200;

/** Starts a BERT-family encoder from its ONNX file and its tokenizer.json. */
export function openEncoder({ model, tokenizer }: Record<"model" | "tokenizer", TextOrBytes>): Promise<Encoder> {
  return Encoder.open([model, tokenizer].map((file) => new Blob([file as BlobPart])));
}

export class Encoder {
  readonly #worker: WorkerHandle;
  readonly #pending = new Map<number, (outcome: Omit<Outcome, "id">) => void>();
  readonly #remembered = new Map<string, Studied[]>();
  #calls = 0;
  #end?: Outcome["fault"];

  private constructor(script: string) {
    this.#worker = spawn(script, {
      message: (outcome) => this.#pending.get((outcome as Outcome).id)?.(outcome as Outcome),
      error: (fault) => this.#stop(fault),
    });
  }

  static async open(files: Blob[]): Promise<Encoder> {
    const { default: script } = await import("./worker.ts?script").catch(notLoaded);
    const bytes = await Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer())));
    const encoder = new Encoder(script);
    await encoder.#call("load", ...bytes).catch((error) => {
      encoder.close();
      throw error;
    });
    return encoder;
  }

  /** Each word piece with its vector from the last layer. */
  tokens(sentence: string): Promise<Token[]> {
    return this.#call("tokens", String(sentence));
  }

  /** Every occurrence of `word` in the sentences, and how alike they are. */
  async study(word: string, sentences: string[], { signal, onProgress }: JobOptions = {}): Promise<Study> {
    const occurrences: Studied[] = [];
    for (const [done, sentence] of sentences.entries()) {
      const key = JSON.stringify([word, sentence]);
      const report = (share: number) => {
        if (signal?.aborted) throw aborted();
        onProgress?.({ task: "encode", done: done + share, total: sentences.length });
      };
      const found = this.#remembered.get(key) ?? (await this.#studyOne(word, sentence, report));
      if (this.#remembered.size > MOST_REMEMBERED) this.#remembered.clear();
      this.#remembered.set(key, found);
      occurrences.push(...found);
    }
    const [likeness, cut] = await this.#call<[Likeness, number[][]]>("likeness", occurrences);
    return { occurrences, cut, ...likeness };
  }

  close(): void {
    this.#stop({ code: "closed", message: "This encoder has been closed. Open it again." });
  }

  async #studyOne(word: string, sentence: string, report: (share: number) => void): Promise<Studied[]> {
    const studied: Studied[] = [];
    for (const occurrence of await this.#call<Occurrence[]>("occurrences", sentence, word)) {
      const { words, at } = occurrence;
      const without: Studied["without"] = [];
      for (const removed of words.keys()) {
        report(removed / words.length);
        const stays = removed === at || removed === 0 || removed === words.length - 1;
        without.push(
          stays
            ? null
            : ((await this.#call<number | undefined>("cosineWithout", sentence, word, occurrence, removed)) ?? null),
        );
      }
      studied.push({ ...occurrence, sentence, without });
    }
    return studied;
  }

  async #call<T>(method: Call["method"], ...given: unknown[]): Promise<T> {
    const id = ++this.#calls;
    const { value, fault } = await new Promise<Omit<Outcome, "id">>((settle) => {
      if (this.#end) return settle({ fault: this.#end });
      this.#pending.set(id, settle);
      this.#worker.setBusy?.(true);
      this.#worker.post({ id, method, given } satisfies Call);
    });
    this.#pending.delete(id);
    this.#worker.setBusy?.(this.#pending.size > 0);
    if (fault) throw new TesguinoError(fault.code, fault.message);
    return value as T;
  }

  #stop(fault: Outcome["fault"]): void {
    this.#end = fault;
    this.#worker.terminate();
    for (const settle of this.#pending.values()) settle({ fault });
  }
}
