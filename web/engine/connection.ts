// One worker: the sources that it has been sent, and the questions that it has yet to answer.
import { aborted, asTesguinoError, crashed, TesguinoError } from "./errors.ts";
import { spawn, type WorkerHandle } from "./host.ts";
import type { Content, JobOptions, Reply, Request, TextFile } from "./protocol.ts";
import { slices } from "./slices.ts";

/** Content that can be sent again, so that a new worker can take over after a crash. */
export interface Loadable {
  id: number;
  kind: Content["kind"];
  /** In characters or bytes. */
  size: number;
  load(report: (done: number, total: number) => void): Promise<Content>;
}

interface Pending extends JobOptions {
  source: number;
  /** What to ask again, once, when the engine has been sent the language module that it lacked. */
  request?: Request;
  resolve(answer: unknown): void;
  reject(error: TesguinoError): void;
}

const SLICE_LENGTH = 1 << 20;

export class Connection {
  readonly #pending = new Map<number, Pending>();
  readonly #uploads = new Map<number, Promise<void>>();
  readonly #worker: WorkerHandle;
  #jobs = 0;
  #patience?: number;
  #closing?: ReturnType<typeof setTimeout>;
  memory = 0;
  isClosed = false;

  constructor(script: string) {
    this.#worker = spawn(script, {
      message: (reply) => this.#receive(reply as Reply),
      error: (error) => this.#close(error),
    });
  }

  /** Ends the worker once it has had nothing to do for this long. */
  closeWhenIdle(milliseconds = this.#patience): void {
    this.#patience = milliseconds;
    clearTimeout(this.#closing);
    if (milliseconds === undefined || this.#pending.size > 0) return;
    this.#closing = setTimeout(() => this.#close(aborted()), milliseconds);
    // In Node a timer would keep the process alive.
    this.#closing.unref?.();
  }

  ask(
    source: Loadable,
    question: Pick<Request & { type: "ask" }, "settings" | "query" | "arguments">,
    options: JobOptions,
  ) {
    const job = ++this.#jobs;
    const cancel = () => {
      this.#post({ type: "cancel", job });
      this.#pending.get(job)?.reject(aborted());
    };
    const answered = new Promise((resolve, reject) => {
      const request = { type: "ask", job, source: source.id, ...question } as const;
      this.#pending.set(job, { ...options, source: source.id, request, resolve, reject });
      this.#worker.setBusy?.(true);
      options.signal?.addEventListener("abort", cancel);
      if (!this.#uploads.has(source.id)) options.onProgress?.({ task: "load", done: 0, total: 1 });
      this.#upload(source)
        .then(() => this.#pending.has(job) && this.#post(request))
        .catch((error) => reject(asTesguinoError(error)));
    });
    return answered.finally(() => {
      options.signal?.removeEventListener("abort", cancel);
      this.#pending.delete(job);
      this.#worker.setBusy?.(this.#pending.size > 0);
      this.closeWhenIdle();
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
    const send = async (content: Content) => {
      const isText = content.kind === "text" && Array.isArray(content.files);
      const files = isText && { files: await this.#sendAhead(source.id, content.files as TextFile[]) };
      this.#post({ type: "add", source: source.id, content: { ...content, ...files } as Content });
    };
    const forget = (error: unknown) => {
      this.#uploads.delete(source.id);
      throw error;
    };
    const report = (done: number, total: number) => {
      for (const pending of this.#pending.values())
        if (pending.source === source.id) pending.onProgress?.({ task: "load", done, total });
    };
    const upload = this.#uploads.get(source.id) ?? source.load(report).then(send, forget);
    this.#uploads.set(source.id, upload);
    return upload;
  }

  /** Copying a long string to the worker in one go would freeze the page. */
  async #sendAhead(source: number, files: TextFile[]): Promise<TextFile[]> {
    const isLong = (text: TextFile["text"]): text is string => typeof text === "string" && text.length > SLICE_LENGTH;
    let sent = 0;
    for (const [file, { text }] of files.entries()) {
      if (!isLong(text)) continue;
      for (const slice of slices(text, SLICE_LENGTH)) {
        this.#post({ type: "slice", source, file, length: text.length, text: slice });
        if (++sent % 8 === 0) await new Promise((later) => setTimeout(later));
      }
    }
    return files.map((file) => (isLong(file.text) ? { ...file, text: "" } : file));
  }

  #post(request: Request): void {
    this.#worker.post(request);
  }

  #receive(reply: Reply): void {
    if (reply.type === "crash") {
      this.#close(crashed(reply.message));
      return;
    }
    const pending = this.#pending.get(reply.job);
    if (reply.type === "progress") pending?.onProgress?.(reply.progress);
    else if (reply.type === "fault" && reply.code === "missing-piece" && pending?.request)
      this.#askWithLanguages(reply.job, pending, pending.request);
    else if (reply.type === "fault") pending?.reject(new TesguinoError(reply.code, reply.message));
    else {
      this.memory = reply.memory;
      pending?.resolve(reply.answer);
    }
  }

  async #askWithLanguages(job: number, pending: Pending, request: Request): Promise<void> {
    pending.request = undefined;
    pending.onProgress?.({ task: "load", done: 0, total: 1 });
    const module = await import("../generated/language/language_bg.wasm?packed").catch(() => undefined);
    this.#post({ type: "languages", packed: module?.default });
    if (this.#pending.has(job)) this.#post(request);
  }

  /** After a trap the engine's memory cannot be trusted. The next question starts a new worker. */
  #close(error: TesguinoError): void {
    this.#worker.terminate();
    this.isClosed = true;
    for (const pending of this.#pending.values()) pending.reject(error);
  }
}
