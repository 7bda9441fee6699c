// The user's own texts, kept in this browser so that a reload loses nothing and no text need go into the URL.
import { createStore, del, get, promisifyRequest, update, values } from "idb-keyval";
import { Source, type SourceSpec } from "../../engine/source.ts";
import type { Options } from "../../project/options.ts";
import { eraseModels } from "./models.ts";

export interface DraftLabel {
  id: string;
  title: string;
  savedAt: number;
  bytes?: number;
  /** How it was last seen. */
  options?: Options;
}

interface Draft {
  version: 1;
  source: SourceSpec;
  /** The page that wrote it last, and when. */
  writer: string;
  savedAt: number;
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
const thisPage = newId();
/** Labels are stored apart, so that listing them does not read every text. */
const stores = { drafts: createStore("tesguino-drafts", "drafts"), labels: createStore("tesguino-labels", "labels") };

/** Drafts that storage refused. They last as long as the page, so that leaving one does not destroy it. */
const unstored = new Map<string, DraftLabel & { source: SourceSpec }>();

export interface DraftHandle {
  id: string;
  /** When the version that this page started from was saved. */
  savedAt: number;
}

export function newDraft(): DraftHandle {
  return { id: newId(), savedAt: 0 };
}

export interface OpenDraft {
  handle: DraftHandle;
  source: SourceSpec;
  options?: Options;
}

/** Names one version of a draft's text. */
export const revisionOf = ({ id, savedAt }: DraftHandle): string => `${id} ${savedAt}`;

export async function openDraft(id: string): Promise<OpenDraft | undefined> {
  const held = unstored.get(id);
  const [draft, label] = held
    ? [held, held]
    : await Promise.all([get<Draft>(id, stores.drafts), get<DraftLabel>(id, stores.labels)]);
  return draft && { handle: { id, savedAt: draft.savedAt }, source: draft.source, options: label?.options };
}

/**
 * Gives the new revision. If another tab has changed the draft meanwhile, this one goes on in a copy, and `handle`
 * gets the copy's id.
 */
export async function saveDraft(handle: DraftHandle, source: SourceSpec, options: Options): Promise<string> {
  const label = { title: titleOf(source), savedAt: Date.now(), bytes: Source.from(source).size, options };
  const { savedAt } = label;
  try {
    await stores.drafts("readwrite", (store) => {
      const reading = store.get(handle.id);
      reading.onsuccess = () => {
        const stored: Draft | undefined = reading.result;
        if (stored && stored.writer !== thisPage && stored.savedAt !== handle.savedAt) handle.id = newId();
        store.put({ version: 1, source, writer: thisPage, savedAt } satisfies Draft, handle.id);
      };
      return promisifyRequest(store.transaction);
    });
    await update(handle.id, () => ({ ...label, id: handle.id }), stores.labels);
  } catch (error) {
    unstored.set(handle.id, { ...label, id: handle.id, source });
    throw error;
  }
  unstored.delete(handle.id);
  await eraseModels(`${handle.id} `);
  return revisionOf({ id: handle.id, savedAt });
}

export async function saveOptions(id: string, options: Options): Promise<void> {
  const held = unstored.get(id);
  if (held) held.options = options;
  await stores.labels("readwrite", (store) => {
    const reading = store.get(id);
    reading.onsuccess = () => reading.result && store.put({ ...reading.result, options }, id);
    return promisifyRequest(store.transaction);
  });
}

export async function listDrafts(): Promise<DraftLabel[]> {
  const stored = await (async () => values<DraftLabel>(stores.labels))().catch(() => []);
  return [...unstored.values(), ...stored.filter(({ id }) => !unstored.has(id))].sort((a, b) => b.savedAt - a.savedAt);
}

export async function eraseDraft(id: string): Promise<void> {
  const wasHeld = unstored.delete(id);
  const erasing = (async () => Promise.all([del(id, stores.drafts), del(id, stores.labels), eraseModels(`${id} `)]))();
  await (wasHeld ? erasing.catch(() => {}) : erasing);
}

export function titleOf({ text, table, vectors, sample }: SourceSpec): string {
  if (sample !== undefined) return `${sample}, from a saved file`;
  const content = text ?? table ?? vectors;
  if (Array.isArray(content))
    return `${(content[0] as File | undefined)?.name}${content.length > 1 ? ` and ${content.length - 1} more` : ""}`;
  if (typeof content !== "string") return (content as File | undefined)?.name ?? "Unreadable";
  const start = content
    .slice(0, 200)
    .replace(/[\s,]+/g, " ")
    .trim();
  return `${table === undefined ? "" : "Table: "}${start.length > 28 ? `${start.slice(0, 28)}…` : start || "Empty"}`;
}
