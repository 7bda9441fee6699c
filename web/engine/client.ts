// Which worker answers a question. Every model and widget on a page shares them.
import { Connection, type Loadable } from "./connection.ts";
import { aborted } from "./errors.ts";
import type { Answer, Arguments, Given, JobOptions, QueryName } from "./protocol.ts";
import { isTrained } from "./trained.ts";
import script from "./worker/main.ts?script";

/** How many independent jobs run at once. Each worker holds its own copy of the text. */
export const WORKERS = Math.min(4, globalThis.navigator?.hardwareConcurrency ?? 2);
const IDLE_WORKER_MS = 30_000;

/** Past this, a second copy of the text would cost more memory than training beside the counts saves time. */
const MOST_BYTES_TO_COPY = 30_000_000;

/** Worker 0 and the trainer hold what views share, and stay. The other numbers are for a spell of independent jobs. */
type Worker = number | "trainer";

const connections = new Map<Worker, Connection>();

/** Models train on a core of their own, so that counts and their SVD neither wait for them nor slow them. */
function workerFor(source: Loadable, { model }: Given, wanted = 0): Worker {
  if (wanted % WORKERS > 0) return wanted % WORKERS;
  return isTrained(model) && WORKERS > 1 && source.size <= MOST_BYTES_TO_COPY ? "trainer" : 0;
}

export async function ask<Q extends QueryName>(
  source: Loadable,
  settings: Given,
  query: Q,
  queryArguments: Arguments<Q>,
  options: JobOptions & { worker?: number; borrowing?: Loadable } = {},
): Promise<Answer<Q>> {
  if (options.signal?.aborted) throw aborted();
  const worker = workerFor(source, settings, options.worker);
  let connection = connections.get(worker);
  if (!connection || connection.isClosed) {
    connection = new Connection(script);
    connections.set(worker, connection);
  }
  // A source is read when it is first asked about, so the borrowed one has to be asked something.
  if (options.borrowing)
    await connection.ask(options.borrowing, { settings: {}, query: "describe", arguments: {} }, options);
  const answer = connection.ask(source, { settings, query, arguments: queryArguments }, options);
  if (worker !== 0 && worker !== "trainer") connection.closeWhenIdle(IDLE_WORKER_MS);
  return (await answer) as Answer<Q>;
}

/** Frees a source and all that was computed from it. */
export function forget(source: Loadable): void {
  for (const connection of connections.values()) connection.remove(source.id);
}

/** The WebAssembly memory of the running workers, in bytes. A worker's never shrinks, so this is also its peak. */
export function engineMemory(): number {
  return [...connections.values()].reduce((sum, { isClosed, memory }) => sum + (isClosed ? 0 : memory), 0);
}
