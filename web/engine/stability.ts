// Builds a model again from draws of its text, on as many workers as there are, and keeps what a second word can reuse.
import type { Drawn, PackedVectors } from "../generated/engine/engine.js";
import { ask, WORKERS } from "./client.ts";
import type { Given, JobOptions, Progress } from "./protocol.ts";
import type { Source } from "./source.ts";

/** A run ranks this many neighbours, so that one which drops out of the list still has a rank. */
export const RANKED = 1000;
/** Ten runs of 80,000 words in 150 dimensions. */
const MOST_KEPT_BYTES = 128 << 20;

export interface Resampling {
  word: string;
  runs: number;
  drawn?: Drawn;
  /** If more than `RANKED` neighbours are wanted. */
  count?: number;
  audience?: string;
  /** Each run's neighbours, one on a line. Those that are here already are not asked for again. */
  found?: (string | undefined)[];
  onRun?(found: (string | undefined)[]): void;
}

/** For each source, its models' runs, the last used last. Not in the workers, which end when they are idle. */
const shelves = new WeakMap<Source, Map<string, PackedVectors[]>>();

function keptRuns(source: Source, key: string) {
  const shelf = shelves.get(source) ?? new Map<string, PackedVectors[]>();
  const runs = shelf.get(key) ?? [];
  shelves.set(source, shelf);
  shelf.delete(key);
  shelf.set(key, runs);
  const keep = (run: number, vectors: PackedVectors) => {
    const fits = () =>
      [...shelf.values(), vectors].flat().reduce((sum, { rows }) => sum + rows.length, 0) <= MOST_KEPT_BYTES;
    // Never at the cost of this model's own runs: they are asked for in turn, so each would push out the next.
    for (const other of shelf.keys()) if (other !== key && !fits()) shelf.delete(other);
    if (fits()) runs[run] = vectors;
  };
  return { runs, keep };
}

/** The word's neighbours in each run. */
export async function resample(
  source: Source,
  settings: Given,
  { word, runs, drawn, count = 0, audience, found = [], onRun }: Resampling,
  { signal, onProgress }: JobOptions = {},
): Promise<string[]> {
  const kept = keptRuns(source, JSON.stringify([{ ...settings, measure: undefined }, drawn]));
  const shares = Array.from({ length: runs }, (_, run) => Number(found[run] !== undefined));
  const advance = (run: number, share: number) => {
    shares[run] = Math.max(shares[run] ?? 0, share);
    onProgress?.({ task: "resample", done: shares.reduce((sum, each) => sum + each), total: runs });
  };
  // Cancel stops every worker, and so does the failure of one.
  const all = new AbortController();
  const stop = () => all.abort();
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  const workers = source.isLarge ? WORKERS : 1;
  // One run at a time on each, and always on the same one, where a cancelled run can go on.
  const work = async (_: unknown, worker: number) => {
    for (let run = worker; run < runs; run += workers) {
      if (found[run] !== undefined) continue;
      const vectors = kept.runs[run];
      const question = { word, count: Math.max(count, RANKED), run, drawn, vectors, ...(audience && { audience }) };
      const onStage = ({ task, done, total }: Progress) =>
        advance(run, task === "train" || task === "compress" ? done / total : 0);
      const job = { signal: all.signal, onProgress: onStage, worker: vectors ? 0 : worker };
      const answer = await ask(source, settings, "resample", question, job);
      if (answer.vectors) kept.keep(run, answer.vectors);
      found[run] = answer.nearest;
      advance(run, 1);
      onRun?.(found);
    }
  };
  try {
    await Promise.all(Array.from({ length: workers }, work));
    return found.slice(0, runs) as string[];
  } finally {
    stop();
    signal?.removeEventListener("abort", stop);
  }
}
