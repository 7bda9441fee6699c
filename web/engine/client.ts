// Which worker answers a question. Every model and widget on a page shares them.
import { BASIC_QUERIES } from "../generated/settings.ts";
import { Connection, type Loadable, type Options } from "./connection.ts";
import { aborted } from "./errors.ts";
import { loadPiece } from "./host.ts";
import type { Answer, Arguments, Given, QueryName } from "./protocol.ts";
import basicScript from "./worker/basic.ts?script";

export type { Loadable, Options };

/** How many independent jobs run at once. Each worker holds its own copy of the text. */
export const LANES = Math.min(4, globalThis.navigator?.hardwareConcurrency ?? 2);
const IDLE_LANE_MS = 30_000;

const connections: (Connection | undefined)[] = [];
let fullScript: string | undefined;
let isFullMissing = false;

/**
 * The full engine takes over from the basic one, and computes again what that had cached.
 * So work that would be slow to repeat starts on the full one, if it is there.
 */
async function chooseEngine(source: Loadable, query: QueryName): Promise<void> {
  const isNeeded = !BASIC_QUERIES.includes(query) || source.kind === "vectors";
  if (!isNeeded && (isFullMissing || !source.isLarge)) return;
  try {
    ({ script: fullScript } = await loadPiece<{ script: string }>("full-engine"));
  } catch (error) {
    isFullMissing = true;
    if (isNeeded) throw error;
  }
}

export async function ask<Q extends QueryName>(
  source: Loadable,
  settings: Given,
  query: Q,
  queryArguments: Arguments<Q>,
  options: Options & { lane?: number } = {},
): Promise<Answer<Q>> {
  if (!fullScript) await chooseEngine(source, query);
  if (options.signal?.aborted) throw aborted();
  const script = fullScript ?? basicScript;
  const lane = (options.lane ?? 0) % LANES;
  let connection = connections[lane];
  if (connection?.script !== script || connection.isClosed) {
    connection?.closeWhenIdle(0);
    connection = new Connection(script);
    connections[lane] = connection;
  }
  const answer = connection.ask(source, { settings, query, arguments: queryArguments }, options);
  if (lane > 0) connection.closeWhenIdle(IDLE_LANE_MS);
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
