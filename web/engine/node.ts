// The package's entry point for Node.
import { asTesguinoError } from "./errors.ts";
import { setSpawn } from "./host.ts";

const AS_IN_A_BROWSER = `
  const { parentPort } = require("node:worker_threads");
  globalThis.postMessage = (message, { transfer }) => parentPort.postMessage(message, transfer);
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
`;

const { Worker } = process.getBuiltinModule("node:worker_threads");

setSpawn((script, listeners) => {
  const worker = new Worker(AS_IN_A_BROWSER + script, { eval: true, execArgv: [] });
  worker.on("message", listeners.message).on("error", (error) => listeners.error(asTesguinoError(error)));
  return {
    post: (message) => worker.postMessage(message),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => worker.terminate(),
  };
});

export * from "./open.ts";
