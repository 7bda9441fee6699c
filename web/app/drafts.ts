// The user's own texts, kept in this browser so that a reload loses nothing and no text need go into the URL.
import { createStore, del, get, promisifyRequest, values } from "idb-keyval";
import type { SourceSpec } from "../kit.ts";

export interface DraftLabel {
  id: string;
  title: string;
  savedAt: number;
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

export interface DraftHandle {
  id: string;
  /** When the version that this page started from was saved. */
  savedAt: number;
}

export function newDraft(): DraftHandle {
  return { id: newId(), savedAt: 0 };
}

export async function openDraft(id: string): Promise<{ handle: DraftHandle; source: SourceSpec } | undefined> {
  const draft = await get<Draft>(id, stores.drafts);
  return draft && { handle: { id, savedAt: draft.savedAt }, source: draft.source };
}

/** If another tab has changed the draft meanwhile, this one goes on in a copy, and `handle` gets the copy's id. */
export async function saveDraft(handle: DraftHandle, source: SourceSpec, title: string): Promise<void> {
  const savedAt = Date.now();
  await stores.drafts("readwrite", (store) => {
    const reading = store.get(handle.id);
    reading.onsuccess = () => {
      const stored: Draft | undefined = reading.result;
      if (stored && stored.writer !== thisPage && stored.savedAt !== handle.savedAt) handle.id = newId();
      store.put({ version: 1, source, writer: thisPage, savedAt } satisfies Draft, handle.id);
    };
    return promisifyRequest(store.transaction);
  });
  await stores.labels("readwrite", (store) =>
    promisifyRequest(store.put({ id: handle.id, title, savedAt }, handle.id)),
  );
}

export async function listDrafts(): Promise<DraftLabel[]> {
  return (await values<DraftLabel>(stores.labels)).sort((a, b) => b.savedAt - a.savedAt);
}

export async function eraseDraft(id: string): Promise<void> {
  await Promise.all([del(id, stores.drafts), del(id, stores.labels)]);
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
