// A page that is closing cannot wait for IndexedDB. What it had not stored waits in localStorage for the next page.
import type { Project } from "../../project/project.ts";
import { Draft } from "./draft.ts";
import { readLabel } from "./records.ts";

const PREFIX = "tesguino-unsaved ";

interface Note extends Partial<Project> {
  writtenAt: number;
}

export function noteUnsaved({ id, latest, storedSource }: Draft): void {
  if (!latest) return;
  const source = latest.source === storedSource ? undefined : latest.source;
  // Files cannot be written down here. The browser's question before leaving is all that protects them.
  if (Object.values(source ?? {}).some((part) => typeof part === "object")) return;
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ ...latest, source, writtenAt: Date.now() } satisfies Note));
  } catch {
    // It is full or blocked, and the page has asked before leaving.
  }
}

/** Stores what the pages before this one left, unless a later edit has been stored since. */
export async function storeUnsaved(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
    const { writtenAt, ...left }: Note = JSON.parse(localStorage.getItem(key) ?? "{}");
    localStorage.removeItem(key);
    const id = key.slice(PREFIX.length);
    if (((await readLabel(id))?.savedAt ?? 0) > writtenAt) continue;
    const draft = (await Draft.open(id)) ?? new Draft(id);
    const source = left.source ?? draft.latest?.source;
    if (source) await draft.save({ ...(left as Project), source });
  }
}
