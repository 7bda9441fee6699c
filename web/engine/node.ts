// The package's entry point for Node.
import { Worker } from "node:worker_threads";
import { asTesguinoError } from "./errors.ts";
import { setHost } from "./host.ts";

const AS_IN_A_BROWSER = `
  const { parentPort } = require("node:worker_threads");
  globalThis.postMessage = (message, { transfer }) => parentPort.postMessage(message, transfer);
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
`;

const here = import.meta.url;
setHost({
  spawn(script, listeners) {
    const worker = new Worker(AS_IN_A_BROWSER + script, { eval: true, execArgv: [] });
    worker.on("message", listeners.message).on("error", (error) => listeners.error(asTesguinoError(error)));
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      terminate: () => worker.terminate(),
    };
  },
  run: (path) => import(/* @vite-ignore */ new URL(path, here).href),
});

export * from "./open.ts";
