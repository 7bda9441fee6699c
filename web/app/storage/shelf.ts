// All the user's projects: those in storage, from any tab, and those that storage has refused.
import type { Project } from "../../project/project.ts";
import { Draft } from "./draft.ts";
import { noteUnsaved, storeUnsaved } from "./last-moment.ts";
import { eraseModels } from "./models.ts";
import { eraseRecord, type Label, news, readLabels } from "./records.ts";
import { listingOf } from "./titles.ts";
import { migrateVersion1 } from "./version-1.ts";

export type Listed = Pick<Label, "id" | "title"> & Partial<Pick<Label, "bytes" | "sample" | "savedAt" | "slides">>;

export class Shelf {
  /** The newest first. */
  listed: Listed[] = [];
  readonly #touched = new Set<Draft>();
  /** Undo may still hold these. A second draft of the same project would take the first one for another tab. */
  readonly #known = new Map<string, WeakRef<Draft>>();
  readonly #changed: () => void;
  readonly #caughtUp = Promise.allSettled([migrateVersion1(), storeUnsaved()]);
  #hasAskedToPersist = false;

  constructor(changed: () => void, erasedElsewhere: (id: string) => void) {
    this.#changed = changed;
    news.onmessage = ({ data }) => {
      if (data.erased) erasedElsewhere(data.erased);
      this.refresh();
    };
    addEventListener("beforeunload", (event) => {
      // Leaving a box makes what is in it count. The browser's question then gives storage the time to take it.
      (document.activeElement?.shadowRoot?.activeElement as HTMLElement | null | undefined)?.blur();
      if ([...this.#touched].some(({ isAtRisk }) => isAtRisk)) event.preventDefault();
    });
    addEventListener("pagehide", ({ persisted }) => {
      // A page that the browser keeps for Back finishes its own writing.
      for (const draft of this.#touched) if (draft.isAtRisk && !draft.hasFailed && !persisted) noteUnsaved(draft);
    });
  }

  get refused(): Draft[] {
    return [...this.#touched].filter(({ hasFailed }) => hasFailed);
  }

  get isBusy(): boolean {
    return [...this.#touched].some(({ isBusy }) => isBusy);
  }

  async open(id: string): Promise<Draft | undefined> {
    await this.#caughtUp;
    const unfinished = [...this.#touched].find((draft) => draft.id === id && (draft.hasFailed || draft.isBusy));
    if (unfinished?.latest) return unfinished;
    const known = this.#known.get(id)?.deref();
    if (known?.id === id && (await known.isUpToDate().catch(() => false))) return known;
    const draft = await Draft.open(id).catch(() => undefined);
    if (draft) this.#known.set(id, new WeakRef(draft));
    return draft;
  }

  async projects(): Promise<Project[]> {
    await this.refresh();
    const drafts = await Promise.all(this.listed.map(({ id }) => this.open(id)));
    return drafts.flatMap((draft) => draft?.latest ?? []);
  }

  /** Keeps a project in `draft`, or with none, lets the draft go. */
  async keep(draft: Draft, project: Draft["latest"]): Promise<void> {
    if (!project && !draft.latest) return;
    this.#touched.add(draft);
    await (project ? draft.save(project) : draft.erase());
    this.#known.set(draft.id, new WeakRef(draft));
    if (draft.isBusy) return;
    if (!draft.hasFailed) this.#touched.delete(draft);
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
    await this.refresh();
  }

  async erase(id: string): Promise<void> {
    for (const draft of this.#touched) if (draft.id === id) await draft.erase();
    await Promise.allSettled([eraseRecord(id), eraseModels(`${id} `)]);
    await this.refresh();
  }

  async refresh(): Promise<void> {
    await this.#caughtUp;
    const stored = (await readLabels().catch(() => [])).sort((a, b) => b.savedAt - a.savedAt);
    const refused = this.refused.flatMap(({ id, latest }) => (latest ? [{ id, ...listingOf(latest) }] : []));
    this.listed = [...refused, ...stored.filter((label) => !refused.some(({ id }) => id === label.id))];
    this.#changed();
  }
}
