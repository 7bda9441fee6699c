// Projects in IndexedDB. Each is a small label and its content, in one store so that they are written together.
import { createStore, delMany, get, getMany, promisifyRequest } from "idb-keyval";
import type { Project } from "../../project/project.ts";

export interface Label extends Pick<Project, "options" | "parked"> {
  version: 2;
  id: string;
  title: string;
  /** The sample that the work is on, if it is on one. */
  sample?: string;
  /** How many slides its deck has, if it has one. */
  slides?: number;
  bytes: number;
  savedAt: number;
  /** Changes whenever the user's own content does, and not when they only move about. */
  revision: string;
  /** Names this version of the source, for the models that were trained on it. */
  sourceRevision: string;
}

export type Content = Pick<Project, "source" | "files">;

/** A deck is kept apart from its text, so that typing a title does not write a corpus again. */
export interface Stored extends Pick<Project, "deck"> {
  label: Label;
  content: Content;
}

const store = createStore("tesguino-projects", "projects");
const labelKey = (id: string) => `label ${id}`;
const contentKey = (id: string) => `content ${id}`;
const deckKey = (id: string) => `deck ${id}`;
const keysOf = (id: string) => [labelKey(id), contentKey(id), deckKey(id)];

/** Tells other tabs that the records have changed. */
export const news = new BroadcastChannel("tesguino-projects");

export const newId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");

export async function readLabels(): Promise<Label[]> {
  const labels = IDBKeyRange.bound(labelKey(""), labelKey("\uffff"));
  return store("readonly", (records) => promisifyRequest(records.getAll(labels)));
}

export async function readLabel(id: string): Promise<Label | undefined> {
  return get(labelKey(id), store);
}

export async function readRecord(id: string): Promise<Stored | undefined> {
  const [label, content, deck] = await getMany(keysOf(id), store);
  return label && content && { label, content, deck };
}

/** Writes nothing, and gives false, unless the stored revision is still `expected`. Content that is left out stays. */
export async function writeRecord(
  { label, content, deck }: Partial<Stored> & { label: Label },
  expected?: string,
): Promise<boolean> {
  let isAsExpected = false;
  await store("readwrite", (records) => {
    const reading = records.get(labelKey(label.id));
    reading.onsuccess = () => {
      isAsExpected = (reading.result as Label | undefined)?.revision === expected;
      if (!isAsExpected) return;
      records.put(label, labelKey(label.id));
      if (content) records.put(content, contentKey(label.id));
      if (deck) records.put(deck, deckKey(label.id));
      else if (label.slides === undefined) records.delete(deckKey(label.id));
    };
    return promisifyRequest(records.transaction);
  });
  if (isAsExpected && label.revision !== expected) news.postMessage({});
  return isAsExpected;
}

export async function eraseRecord(id: string): Promise<void> {
  await delMany(keysOf(id), store);
  news.postMessage({ erased: id });
}
