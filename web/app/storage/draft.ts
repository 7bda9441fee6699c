// One project's place in storage.
import { Source } from "../../engine/source.ts";
import { type Project, withoutPresentation } from "../../project/project.ts";
import { typedWork } from "../../views/work.ts";
import { contentOf, MOST_VECTOR_BYTES } from "../export/project.ts";
import { noteOwner } from "./keeper.ts";
import { eraseModels } from "./models.ts";
import { eraseRecord, type Label, newId, readLabel, readRecord, writeRecord } from "./records.ts";
import { listingOf } from "./titles.ts";

export function haveSameContent(a: Project, b: Project): boolean {
  const sameFiles = Object.keys({ ...a.files, ...b.files }).every((role) => a.files[role] === b.files[role]);
  return a.source === b.source && a.deck === b.deck && sameFiles && typedWork(a).join() === typedWork(b).join();
}

/** Of a huge file of vectors, only what was read is kept. */
async function storable({ source: spec }: Project): Promise<Project["source"]> {
  const source = Source.from(spec);
  if (source.kind !== "vectors" || source.size <= MOST_VECTOR_BYTES) return spec;
  return contentOf(source).finally(() => source.release());
}

export class Draft {
  /** It changes if another tab has edited the same project meanwhile: this one then goes on in a copy. */
  id: string;
  /** The newest state that it has been given to keep. */
  latest?: Project;
  /** Storage has refused `latest`, which then lasts only as long as the page. */
  hasFailed = false;
  #stored?: { label: Label; project: Project };
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(id = newId()) {
    this.id = id;
  }

  static async open(id: string): Promise<Draft | undefined> {
    const record = await readRecord(id);
    if (!record) return undefined;
    const { label, content, deck } = record;
    const draft = new Draft(id);
    draft.latest = { ...content, options: label.options, parked: label.parked, ...(deck && { deck }) };
    draft.#noteStored(label, draft.latest);
    return draft;
  }

  /** Whether some of the user's own content has not reached storage. */
  get isAtRisk(): boolean {
    return this.latest !== undefined && !(this.#stored && haveSameContent(this.#stored.project, this.latest));
  }

  get storedSource(): Project["source"] | undefined {
    return this.#stored?.project.source;
  }

  /** Whether storage still has what this last read or wrote. */
  async isUpToDate(): Promise<boolean> {
    return this.#stored !== undefined && this.#stored.label.revision === (await readLabel(this.id))?.revision;
  }

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  save(project: Project): Promise<void> {
    this.latest = { ...project, options: withoutPresentation(project.options) };
    return this.#inTurn(async () => {
      if (this.latest && this.latest !== this.#stored?.project) await this.#write(this.latest);
    });
  }

  erase(): Promise<void> {
    this.latest = undefined;
    return this.#inTurn(async () => {
      if (!this.#stored) return;
      this.#stored = undefined;
      await Promise.all([eraseRecord(this.id), eraseModels(`${this.id} `)]);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#waiting++;
    const settle = (hasFailed: boolean) => () => {
      this.hasFailed = hasFailed && this.latest !== undefined;
      this.#waiting--;
    };
    this.#queue = this.#queue.then(work).then(settle(false), settle(true));
    return this.#queue;
  }

  async #write(project: Project): Promise<void> {
    const { label: before, project: old } = this.#stored ?? {};
    const isEdited = !old || !haveSameContent(old, project);
    const isNewSource = old?.source !== project.source;
    const { source, files, options, parked, deck } = project;
    const label: Label = {
      version: 2,
      id: this.id,
      ...listingOf(project),
      sample: source.sample,
      bytes: Object.values(files).reduce((sum, { text }) => sum + text.length, Source.from(source).size),
      savedAt: isEdited || !before ? Date.now() : before.savedAt,
      revision: isEdited || !before ? newId() : before.revision,
      sourceRevision: isNewSource || !before ? `${this.id} ${newId()}` : before.sourceRevision,
      options,
      parked,
    };
    const content = isNewSource || old.files !== files ? { source: await storable(project), files } : undefined;
    if (await writeRecord({ label, content, deck: deck === old?.deck ? undefined : deck }, before?.revision)) {
      this.#noteStored(label, project);
      if (isNewSource) await eraseModels(`${this.id} `);
    } else if (isEdited) {
      this.id = newId();
      this.#stored = undefined;
      await this.#write(project);
    }
  }

  #noteStored(label: Label, project: Project): void {
    this.#stored = { label, project };
    // A sample's models are everyone's, unless a saved file brought its own.
    if (project.source.sample === undefined || project.source.saved) noteOwner(project.source, label.sourceRevision);
  }
}
