// The worker's side of the protocol, for either build of the engine.
import type { Engine, Utf8 } from "../../generated/basic/basic.js";
import type { Content, Reply, Request, VectorContent } from "../protocol.ts";
import { Scheduler } from "./scheduler.ts";
import { Texts } from "./texts.ts";

export interface Reading {
  signal: AbortSignal;
  report(done: number, total: number): void;
}

interface Started {
  engine: Engine;
  Utf8: typeof Utf8;
  memory: WebAssembly.Memory;
  addVectors?(source: number, content: VectorContent, reading: Reading): Promise<void>;
}

function reply(message: Reply): void {
  const answer = message.type === "answer" ? message.answer : undefined;
  // Bytes are handed over, since copying a model would freeze the page.
  const parts = answer?.constructor === Object ? Object.values(answer) : [answer];
  postMessage(message, { transfer: parts.filter((part) => part instanceof Uint8Array).map(({ buffer }) => buffer) });
}

function handler({ engine, Utf8, memory, addVectors }: Started): (request: Request) => void {
  const scheduler = new Scheduler(engine, memory, reply);
  /** A source may take minutes to come in, and only its own questions wait for it. */
  const sources = new Map<number, { added: Promise<void>; reading: AbortController }>();
  const waiting = new Map<number, number>();

  const texts = new Texts(engine, Utf8);

  const add = (source: number, content: Content) => {
    const reading = new AbortController();
    const report = (done: number, total: number) => {
      for (const [job, wanted] of waiting)
        if (wanted === source) reply({ type: "progress", job, progress: { task: "load", done, total } });
    };
    const adding =
      content.kind === "vectors"
        ? addVectors?.(source, content, { signal: reading.signal, report })
        : texts.add(source, content);
    const added = Promise.resolve(adding).then(() => (sources.has(source) ? undefined : engine.removeSource(source)));
    added.catch(() => {});
    sources.set(source, { added, reading });
  };

  const ask = async ({ job, source, settings, query, arguments: given }: Request & { type: "ask" }) => {
    waiting.set(job, source);
    try {
      await sources.get(source)?.added;
      if (waiting.delete(job)) scheduler.add(job, engine.start(source, settings, query, given));
    } catch (thrown) {
      waiting.delete(job);
      if (thrown instanceof Error) reply({ type: "crash", message: String(thrown) });
      else reply({ type: "fault", job, ...(thrown as { code: string; message: string }) });
    }
  };

  return (request) => {
    if (request.type === "add") add(request.source, request.content);
    else if (request.type === "piece") texts.addPiece(request);
    else if (request.type === "ask") ask(request);
    else if (request.type === "cancel") {
      waiting.delete(request.job);
      scheduler.cancel(request.job);
    } else {
      sources.get(request.source)?.reading.abort();
      sources.delete(request.source);
      engine.removeSource(request.source);
    }
  };
}

export function serve(start: () => Promise<Started>): void {
  const started = start().then(handler);
  globalThis.onmessage = ({ data }: MessageEvent<Request>) =>
    started.then((handle) => handle(data)).catch((error) => reply({ type: "crash", message: String(error) }));
}
