// Which worker answers a question. Every model and widget on a page shares them.
import { Connection, type Loadable } from "./connection.ts";
import { aborted } from "./errors.ts";
import type { Answer, Arguments, Given, JobOptions, QueryName } from "./protocol.ts";
import script from "./worker/main.ts?script";

/** How many independent jobs run at once. Each worker holds its own copy of the text. */
export const WORKERS = Math.min(4, globalThis.navigator?.hardwareConcurrency ?? 2);
const IDLE_WORKER_MS = 30_000;

const connections: (Connection | undefined)[] = [];

export async function ask<Q extends QueryName>(
  source: Loadable,
  settings: Given,
  query: Q,
  queryArguments: Arguments<Q>,
  options: JobOptions & { worker?: number } = {},
): Promise<Answer<Q>> {
  if (options.signal?.aborted) throw aborted();
  const worker = (options.worker ?? 0) % WORKERS;
  let connection = connections[worker];
  if (!connection || connection.isClosed) {
    connection = new Connection(script);
    connections[worker] = connection;
  }
  const answer = connection.ask(source, { settings, query, arguments: queryArguments }, options);
  if (worker > 0) connection.closeWhenIdle(IDLE_WORKER_MS);
  return (await answer) as Answer<Q>;
}

/** Frees a source and all that was computed from it. */
export function forget(source: Loadable): void {
  for (const connection of connections) connection?.remove(source.id);
}

/** The WebAssembly memory of the running workers, in bytes. A worker's never shrinks, so this is also its peak. */
export function engineMemory(): number {
  return connections.reduce((sum, connection) => sum + (connection?.isClosed === false ? connection.memory : 0), 0);
}
