// Large samples and test sets, which the build prepares and which load on demand.

import { PARTS } from "virtual:data";
import { notLoaded, TesguinoError } from "./errors.ts";

/** What an offline file has brought along, by name. */
export const carriedData = new Map<string, unknown[]>();

/** An offline file can fetch nothing, so it offers only what it has brought. */
export const thisPage = { isOfflineFile: false };

export const canLoad = (name: string): boolean => !thisPage.isOfflineFile || carriedData.has(name);

/** Pretrained vectors come in several parts, so that their progress can be shown. All else is one part. */
export async function loadData<Part>(name: string, report?: (done: number, total: number) => void): Promise<Part[]> {
  const carried = carriedData.get(name);
  if (carried) return carried as Part[];
  const parts = PARTS[name] ?? [];
  let done = 0;
  const load = async (part: (typeof parts)[number]) => {
    const loaded = await part().catch((error) => unavailable(name, error));
    report?.(++done, parts.length);
    return loaded.default as Part;
  };
  return Promise.all(parts.map(load));
}

function unavailable(name: string, error: unknown): never {
  if (globalThis.navigator?.onLine !== false) notLoaded(error);
  const message = `You are offline, and “${name}” has not been used in this browser yet. Connect, or choose other data.`;
  throw new TesguinoError("missing-piece", message);
}
