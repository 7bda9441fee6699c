// Builds a space for each period and each shuffled control, on as many workers as there are.
import type { ListPeriods, PeriodSpace, Summary, WordChanges } from "../generated/engine/engine.js";
import { LIMITS } from "../generated/tables.ts";
import { ask, WORKERS } from "./client.ts";
import type { Loadable } from "./connection.ts";
import { hasSides } from "./groups.ts";
import type { Given, JobOptions } from "./protocol.ts";

const CONTROLS = 5;

export interface Compared extends WordChanges {
  names: string[];
  spaces: PeriodSpace[];
}

/** `between` names one group, to set against the rest, or two. Without any, the text is cut into `count` periods. */
export async function comparePeriods(
  source: Loadable,
  settings: Given,
  division: ListPeriods,
  { signal, onProgress }: JobOptions = {},
): Promise<Compared> {
  const { periods } = await ask(source, settings, "periods", division, { signal, onProgress });
  const controls = Array.from({ length: 2 * CONTROLS }, (_, at) => ({ period: at % 2, shuffle: at >> 1 }));
  const jobs = [...periods.map((_, period) => ({ period })), ...controls];
  const built: PeriodSpace[] = [];
  let done = 0;
  // A job keeps to its worker, so that asking again finds it in that one's cache.
  const work = async (_: unknown, worker: number) => {
    for (const [at, job] of jobs.entries()) {
      if (at % WORKERS !== worker) continue;
      built[at] = await ask(source, settings, "period", { ...division, ...job }, { signal, worker });
      onProgress?.({ task: "periods", done: ++done, total: jobs.length });
    }
  };
  await Promise.all(Array.from({ length: WORKERS }, work));
  const spaces = built.splice(0, periods.length);
  const ends = [spaces[0], spaces.at(-1), ...built];
  const pairs = Array.from(
    { length: 1 + CONTROLS },
    (_, at) => ends.slice(2 * at, 2 * at + 2) as [PeriodSpace, PeriodSpace],
  );
  return {
    names: periods.map(([name]) => name),
    spaces,
    ...(await ask(source, settings, "changes", { pairs }, { signal })),
  };
}

/** Counting's wide window on a corpus follows what a period talks about, and hides how a word is used. */
export function periodDefaults({ text }: Summary): Given {
  return (text?.tokens ?? 0) < LIMITS.shortText ? {} : { window: 2 };
}

/** Groups that say who wrote a text or what kind it is, which its date must not stand in for. */
const NOT_TIME = ["group", "folder", "author"];

/** Whether a text that nobody has said how to divide is better divided by its groups than by time. */
export function goesByGroups({ grouping, settings }: Summary, isDated: boolean): boolean {
  const isMeant = Array.isArray(settings.groups) || NOT_TIME.includes(String(settings.groupBy).toLowerCase());
  return hasSides(grouping) && (isMeant || !isDated);
}
