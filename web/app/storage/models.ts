// Finished models, kept in this browser so that a reload or a crash does not cost their training.
import { createStore, delMany, entries, getMany, keys, set } from "idb-keyval";
import type { FinishedRun } from "../../generated/engine/engine.js";

const MOST_FOR_A_TEXT = 4;
const PART_BYTES = 1 << 21;
const MOST_BYTES = 600_000_000;

export interface StoredModel extends Omit<FinishedRun, "parameters"> {
  version: 1;
  /** A sample's name, or a draft's id and the time at which its text was saved. */
  owner: string;
  title: string;
  savedAt: number;
  parameters: Blob;
}

const store = createStore("tesguino-runs", "runs");
const keysOf = async (prefix: string) => (await keys<string>(store)).filter((key) => key.startsWith(prefix));

export async function listModels(): Promise<[key: string, model: StoredModel][]> {
  return (await entries<string, StoredModel>(store)).sort((a, b) => b[1].savedAt - a[1].savedAt);
}

export async function modelsOf(owner: string): Promise<FinishedRun[]> {
  const stored = (await getMany<StoredModel>(await keysOf(`${owner}|`), store)).filter((model) => model !== undefined);
  return Promise.all(
    stored.map(async ({ settings, outcome, parameters }) => ({
      settings,
      outcome,
      parameters: new Uint8Array(await parameters.arrayBuffer()),
    })),
  );
}

/** In parts, since making one large Blob would freeze the page. */
async function asBlob(bytes: Uint8Array): Promise<Blob> {
  const parts: Blob[] = [];
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    parts.push(new Blob([bytes.subarray(at, at + PART_BYTES) as BlobPart]));
    await new Promise((later) => setTimeout(later));
  }
  return new Blob(parts);
}

/** The oldest make way. */
export async function saveModel(owner: string, title: string, run: FinishedRun): Promise<void> {
  const model: StoredModel = {
    ...run,
    version: 1,
    owner,
    title,
    savedAt: Date.now(),
    parameters: await asBlob(run.parameters),
  };
  await set(`${owner}|${JSON.stringify(run.settings)}`, model, store);
  let bytes = 0;
  let siblings = 0;
  const surplus = (await listModels()).filter(([, each], at) => {
    bytes += each.parameters.size;
    return at > 0 && ((each.owner === owner && ++siblings >= MOST_FOR_A_TEXT) || bytes > MOST_BYTES);
  });
  await delMany(
    surplus.map(([key]) => key),
    store,
  );
}

export async function eraseModels(prefix: string): Promise<void> {
  await delMany(await keysOf(prefix), store);
}
