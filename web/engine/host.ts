// What differs between a classic script, a browser module and Node: starting a worker and loading a piece.
import { TesguinoError } from "./errors.ts";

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

export interface Host {
  spawn(script: string, listeners: Listeners): WorkerHandle;
  /** Runs the script at `path`, relative to this one. */
  run(path: string): Promise<unknown>;
}

let host: Host;

export function setHost(chosen: Host): void {
  host = chosen;
}

export function spawn(script: string, listeners: Listeners): WorkerHandle {
  return host.spawn(script, listeners);
}

const loading = new Map<string, Promise<unknown>>();

/** A part that is not in the main script: a further view, a large sample or a file reader. */
export async function loadPiece<T>(name: string): Promise<T> {
  const loaded = () => (globalThis as { tesguinoPieces?: Record<string, T> }).tesguinoPieces?.[name];
  if (!loaded()) {
    if (!loading.has(name))
      loading.set(
        name,
        host.run(`pieces/${name}.js`).catch(() => {}),
      );
    await loading.get(name);
    loading.delete(name);
  }
  const piece = loaded();
  if (piece) return piece;
  throw new TesguinoError(
    "missing-piece",
    `pieces/${name}.js did not load. Check the connection, and keep the pieces folder beside tesguino.js.`,
  );
}

/** A classic worker from a blob: the only kind that file://, a CDN and a sandboxed frame all allow. */
export function spawnInBrowser(script: string, listeners: Listeners): WorkerHandle {
  const blocked = () =>
    new TesguinoError(
      "blocked",
      "The engine could not start. This page’s security policy may forbid it: embed it as an iframe instead.",
    );
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => listeners.message(data);
    worker.onerror = () => listeners.error(blocked());
    return {
      post: (message) => worker.postMessage(message),
      terminate: () => worker.terminate(),
    };
  } catch {
    throw blocked();
  }
}
