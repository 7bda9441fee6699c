// The worker's side of the protocol.

import { Unreadable } from "../../formats/rows/choices.ts";
import type { Engine } from "../../generated/engine/engine.js";
import type { Fault } from "../errors.ts";
import type { Content, Reply, Request } from "../protocol.ts";
import { lendLanguages } from "./languages.ts";
import { Scheduler } from "./scheduler.ts";
import { Texts } from "./texts.ts";
import { addVectors } from "./vectors.ts";

interface Started {
  engine: Engine;
  memory: WebAssembly.Memory;
}

function reply(message: Reply): void {
  const answer = message.type === "answer" ? message.answer : undefined;
  // Bytes are handed over, since copying a model would freeze the page.
  const parts = answer?.constructor === Object ? Object.values(answer) : [answer];
  postMessage(message, { transfer: parts.filter((part) => part instanceof Uint8Array).map(({ buffer }) => buffer) });
}

function handler({ engine, memory }: Started): (request: Request) => void {
  const scheduler = new Scheduler(engine, memory, reply);
  /** A source may take minutes to come in, and only its own questions wait for it. */
  const sources = new Map<number, { added: Promise<void>; reading: AbortController }>();
  const waiting = new Map<number, number>();

  const texts = new Texts(engine);
  let lent = Promise.resolve();

  const add = (source: number, content: Content) => {
    const reading = new AbortController();
    const report = (done: number, total: number) => {
      for (const [job, wanted] of waiting)
        if (wanted === source) reply({ type: "progress", job, progress: { task: "load", done, total } });
    };
    const adding =
      content.kind === "vectors"
        ? addVectors(engine, source, content, { signal: reading.signal, report })
        : texts.add(source, content);
    const added = adding.then(() => (sources.has(source) ? undefined : engine.removeSource(source)));
    added.catch(() => {});
    sources.set(source, { added, reading });
  };

  const ask = async ({ job, source, settings, query, arguments: given }: Request & { type: "ask" }) => {
    waiting.set(job, source);
    try {
      await sources.get(source)?.added;
      await lent;
      if (waiting.delete(job)) scheduler.add(job, engine.start(source, settings, query, given));
    } catch (thrown) {
      waiting.delete(job);
      if (thrown instanceof Unreadable) reply({ type: "fault", job, code: thrown.code, message: thrown.message });
      else if (thrown instanceof Error) reply({ type: "crash", message: String(thrown) });
      else reply({ type: "fault", job, ...(thrown as Fault) });
    }
  };

  return (request) => {
    if (request.type === "add") add(request.source, request.content);
    else if (request.type === "slice") texts.addSlice(request);
    else if (request.type === "languages") lent = lent.then(() => lendLanguages(engine, request.packed));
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
