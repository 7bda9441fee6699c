// The one worker that every model and widget on a page shares.
import { aborted, asTesguinoError, TesguinoError } from "./errors.ts";
import { spawn, type WorkerHandle } from "./host.ts";
import type { Answer, Arguments, Content, Given, Progress, QueryName, Reply, Request } from "./protocol.ts";
import script from "./worker/main.ts?script";

export interface Options {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Content that can be sent again, so that a new worker can take over after a crash. */
export interface Loadable {
  id: number;
  load(): Promise<Content>;
}

interface Pending extends Options {
  resolve(answer: unknown): void;
  reject(error: TesguinoError): void;
}

class Connection {
  readonly #pending = new Map<number, Pending>();
  readonly #uploads = new Map<number, Promise<void>>();
  readonly #worker: WorkerHandle = spawn(script, {
    message: (reply) => this.#receive(reply as Reply),
    error: (error) => this.#fail(error),
  });
  #jobs = 0;
  memory = 0;

  ask(
    source: Loadable,
    question: Pick<Request & { type: "ask" }, "settings" | "query" | "arguments">,
    options: Options,
  ) {
    const job = ++this.#jobs;
    const cancel = () => {
      this.#post({ type: "cancel", job });
      this.#pending.get(job)?.reject(aborted());
    };
    const answered = new Promise((resolve, reject) => {
      this.#pending.set(job, { ...options, resolve, reject });
      this.#worker.setBusy?.(true);
      options.signal?.addEventListener("abort", cancel);
      if (!this.#uploads.has(source.id)) options.onProgress?.({ task: "load", done: 0, total: 1 });
      this.#upload(source)
        .then(() => this.#pending.has(job) && this.#post({ type: "ask", job, source: source.id, ...question }))
        .catch((error) => reject(asTesguinoError(error)));
    });
    return answered.finally(() => {
      options.signal?.removeEventListener("abort", cancel);
      this.#pending.delete(job);
      this.#worker.setBusy?.(this.#pending.size > 0);
    });
  }

  remove(source: number): void {
    const upload = this.#uploads.get(source);
    this.#uploads.delete(source);
    upload?.then(
      () => this.#uploads.has(source) || this.#post({ type: "remove", source }),
      () => {},
    );
  }

  #upload(source: Loadable): Promise<void> {
    const send = (content: Content) => {
      const texts = typeof content.files === "string" ? [] : content.files.map(({ text }) => text);
      const buffers = texts.flatMap((text) => (typeof text === "string" ? [] : [text.buffer as ArrayBuffer]));
      this.#worker.post({ type: "add", source: source.id, content } satisfies Request, buffers);
    };
    const forget = (error: unknown) => {
      this.#uploads.delete(source.id);
      throw error;
    };
    const upload = this.#uploads.get(source.id) ?? source.load().then(send, forget);
    this.#uploads.set(source.id, upload);
    return upload;
  }

  #post(request: Request): void {
    this.#worker.post(request);
  }

  #receive(reply: Reply): void {
    if (reply.type === "crash") {
      const remedy = "It may have run out of memory: raise the minimum count, or narrow the window.";
      this.#fail(
        new TesguinoError("crashed", `The engine stopped (${reply.message}), but your text is safe. ${remedy}`),
      );
      return;
    }
    const pending = this.#pending.get(reply.job);
    if (reply.type === "progress") pending?.onProgress?.(reply.progress);
    else if (reply.type === "fault") pending?.reject(new TesguinoError(reply.code, reply.message));
    else {
      this.memory = reply.memory;
      pending?.resolve(reply.answer);
    }
  }

  /** After a trap the engine's memory cannot be trusted. The next question starts a new worker. */
  #fail(error: TesguinoError): void {
    this.#worker.terminate();
    if (connection === this) connection = undefined;
    for (const pending of this.#pending.values()) pending.reject(error);
  }
}

let connection: Connection | undefined;

export async function ask<Q extends QueryName>(
  source: Loadable,
  settings: Given,
  query: Q,
  queryArguments: Arguments<Q>,
  options: Options = {},
): Promise<Answer<Q>> {
  if (options.signal?.aborted) throw aborted();
  connection ??= new Connection();
  return (await connection.ask(source, { settings, query, arguments: queryArguments }, options)) as Answer<Q>;
}

/** Frees a source and all that was computed from it. */
export function forget(source: Loadable): void {
  connection?.remove(source.id);
}

/** The engine's WebAssembly memory in bytes. It never shrinks, so this is also its peak. */
export function engineMemory(): number {
  return connection?.memory ?? 0;
}
