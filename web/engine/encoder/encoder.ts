// The transformer in its own worker.

import type { Attention, Likeness, NextWord, Occurrence, Token } from "../../generated/contextual/contextual.js";
import { aborted, notLoaded, TesguinoError } from "../errors.ts";
import { spawn, type WorkerHandle } from "../host.ts";
import type { JobOptions } from "../protocol.ts";
import type { TextOrBytes } from "../source.ts";
import { type Call, type Outcome, type Part, type Read, stopped } from "./protocol.ts";

export type { Attention, NextWord };
export type Kind = "bert" | "gpt";

export interface ModelFiles<File = TextOrBytes> {
  /** A BERT in ONNX, or a GPT-2 in safetensors. */
  model: File;
  tokenizer: File;
  /** A GPT needs its config.json. A BERT's layers are checked against it. */
  config?: File;
  /** Weights that lie beside an ONNX file, by their files' names. */
  data?: Record<string, File>;
}

export interface Studied extends Occurrence {
  sentence: string;
  /** For each word, the cosine of the occurrence with itself once that word is gone. */
  without: (number | null)[];
}

export interface Study extends Likeness {
  occurrences: Studied[];
}

const MOST_REMEMBERED = 200;

function blobsOf({ data, ...named }: ModelFiles): Map<string, Blob> {
  const given = Object.entries({ ...data, ...named }).filter(([, file]) => file !== undefined);
  return new Map(given.map(([name, file]) => [name, file instanceof Blob ? file : new Blob([file as BlobPart])]));
}

export class Encoder {
  readonly #worker: WorkerHandle;
  readonly #pending = new Map<number, (outcome: Omit<Outcome, "id">) => void>();
  readonly #remembered = new Map<string, Studied[]>();
  #kind!: Kind;
  #read?: (...read: Read["read"]) => Promise<Uint8Array>;
  #calls = 0;
  #end?: Outcome["fault"];

  private constructor(script: string) {
    this.#worker = spawn(script, {
      message: (message) => this.#receive(message as Outcome | Read),
      // A trap while the model is being read comes this way, since it is thrown from a task of Rust's own.
      error: (fault) => this.#stop(fault.code === "blocked" ? fault : stopped("its worker failed")),
    });
  }

  static async open(given: ModelFiles, { signal, onProgress }: JobOptions): Promise<Encoder> {
    const { default: script } = await import("./worker.ts?script").catch(notLoaded);
    const encoder = new Encoder(script);
    const files = blobsOf(given);
    const sizes = new Map([...files].map(([name, { size }]) => [name, size]));
    const total = [...sizes.values()].reduce((sum, size) => sum + size);
    let done = 0;
    encoder.#read = async (name, start, end) => {
      if (signal?.aborted) encoder.#stop(aborted());
      done = Math.min(total, done + end - start);
      onProgress?.({ task: "load", done, total });
      return new Uint8Array(await (files.get(name) as Blob).slice(start, end).arrayBuffer());
    };
    try {
      encoder.#kind = await encoder.#call("open", sizes);
      return encoder;
    } catch (error) {
      encoder.close();
      throw error;
    } finally {
      // The files may be in memory, and are no longer needed.
      encoder.#read = undefined;
    }
  }

  get kind(): Kind {
    return this.#kind;
  }

  /** Each word piece with its vector from the last layer. */
  tokens(sentence: string): Promise<Token[]> {
    return this.#call("tokens", String(sentence));
  }

  /** What each piece looks at, in every layer and head. */
  attention(sentence: string): Promise<Attention> {
    return this.#call("attention", String(sentence));
  }

  /** What a GPT expects after `prefix`, likeliest first. */
  nextWords(prefix: string, count = 10): Promise<NextWord[]> {
    return this.#call("nextWords", String(prefix), Math.min(Math.max(0, count), 2 ** 31));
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
    return { occurrences, ...(await this.#call<Likeness>("likeness", occurrences, word, sentences)) };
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

  async #receive(message: Outcome | Read): Promise<void> {
    if ("id" in message) return this.#pending.get(message.id)?.(message);
    const part = await this.#read?.(...message.read).catch(() => undefined);
    this.#worker.post({ part } satisfies Part);
  }

  #stop(fault: Outcome["fault"]): void {
    this.#end = fault;
    this.#worker.terminate();
    for (const settle of this.#pending.values()) settle({ fault });
  }
}
