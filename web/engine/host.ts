// What differs between a browser and Node: starting a worker.
import { crashed, TesguinoError } from "./errors.ts";

export interface Listeners {
  message(data: unknown): void;
  error(error: TesguinoError): void;
}

export interface WorkerHandle {
  post(message: unknown): void;
  /** An idle worker must not keep a Node process alive. */
  setBusy?(busy: boolean): void;
  terminate(): void;
}

type Spawn = (script: string, listeners: Listeners) => WorkerHandle;

let spawnOnHost: Spawn = spawnInBrowser;

export function setSpawn(chosen: Spawn): void {
  spawnOnHost = chosen;
}

export function spawn(script: string, listeners: Listeners): WorkerHandle {
  return spawnOnHost(script, listeners);
}

const blocked = () =>
  new TesguinoError(
    "blocked",
    "The engine could not start. This page’s security policy may forbid it: embed it as an iframe instead.",
  );

/** A classic worker from a blob: the only kind that file://, a CDN and a sandboxed frame all allow. */
function spawnInBrowser(script: string, listeners: Listeners): WorkerHandle {
  try {
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => listeners.message(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that was refused never ran, so it has thrown nothing to report.
      listeners.error(event.message ? crashed(event.message) : blocked());
    };
    return {
      post: (message) => worker.postMessage(message),
      terminate() {
        worker.terminate();
        URL.revokeObjectURL(address);
      },
    };
  } catch {
    throw blocked();
  }
}
