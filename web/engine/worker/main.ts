import init, { Engine } from "../../generated/engine/engine.js";
import wasm from "../../generated/engine/engine_bg.wasm?packed";
import { unpack } from "../packed.ts";
import type { Content, Reply, Request, TextFile } from "../protocol.ts";
import { Scheduler } from "./scheduler.ts";
import { keepBoundaries, wordLengths } from "./segment.ts";

function reply(message: Reply): void {
  const bytes = message.type === "answer" && message.answer instanceof Uint8Array ? message.answer : undefined;
  postMessage(message, { transfer: bytes ? [bytes.buffer] : [] });
}

async function start(): Promise<(request: Request) => Promise<void>> {
  const { memory } = await init({ module_or_path: await unpack(wasm).arrayBuffer() });
  const engine = new Engine(wordLengths);
  const scheduler = new Scheduler(engine, memory, reply);
  return async (request) => {
    if (request.type === "add") await add(engine, request.source, request.content);
    else if (request.type === "remove") engine.removeSource(request.source);
    else if (request.type === "cancel") scheduler.cancel(request.job);
    else scheduler.add(request.job, engine.start(request.source, request.settings, request.query, request.arguments));
  };
}

async function add(engine: Engine, source: number, { kind, files, saved }: Content): Promise<void> {
  const unpacked: TextFile[] = typeof files === "string" ? await unpack(files).json() : files;
  for (const { name, text } of unpacked) {
    engine.addFile(name, typeof text === "string" ? new TextEncoder().encode(text) : text);
  }
  if (kind === "table") engine.addTable(source);
  else engine.addText(source);
  for (const [run, lengths] of saved?.boundaries ?? []) keepBoundaries(run, lengths);
  for (const { settings, outcome, parameters } of saved?.runs ?? [])
    engine.addSavedRun(source, settings, outcome, parameters);
}

const started = start();
// A chain, so that requests are handled in order even while one waits for a sample to unpack.
let handled: Promise<unknown> = started;
globalThis.onmessage = ({ data }: MessageEvent<Request>) => {
  handled = handled
    .then(async () => (await started)(data))
    .catch((error) => reply({ type: "crash", message: String(error) }));
};
