// Ties the widget to the address bar and to the user's saved texts.

import type { Widget } from "../embed/widget.ts";
import { asTesguinoError, TesguinoError } from "../engine/errors.ts";
import { SOURCE_KINDS, type SourceSpec } from "../engine/source.ts";
import { fragmentOf, readLink } from "../project/link.ts";
import type { Options } from "../project/options.ts";
import { cleared } from "../project/options.ts";
import { OPTION_NAMES } from "../views/options.ts";
import { cancelPendingAddress, showInAddress } from "./address.ts";
import { contentOf, MOST_VECTOR_BYTES } from "./export/project.ts";
import { Guide } from "./lessons/guide.ts";
import {
  type DraftHandle,
  type DraftLabel,
  eraseDraft,
  listDrafts,
  newDraft,
  type OpenDraft,
  openDraft,
  revisionOf,
  saveDraft,
  saveOptions,
} from "./storage/drafts.ts";
import { keepModels, noteOwner } from "./storage/keeper.ts";

export class Workspace {
  drafts: DraftLabel[] = [];
  draft?: DraftHandle;
  /** Something that the user must know about the link or about storage. */
  notice?: string;
  readonly guide: Guide;
  readonly #widget: Widget;
  readonly #changed: () => void;
  #source?: SourceSpec;
  /** The text of a link that was opened. It stays in the address until it is edited. */
  #linked?: Record<string, string>;
  #view?: string;
  #restoring = false;
  #warnedOfStorage = false;

  constructor(widget: Widget, changed: () => void) {
    this.#widget = widget;
    this.#changed = changed;
    this.guide = new Guide(widget, (problem) => (problem ? this.#tell(problem) : changed()));
    widget.addEventListener("replace", () => {
      [this.draft, this.#view] = [undefined, "replaced"];
    });
    widget.addEventListener("change", () => this.#restoring || this.#record());
    keepModels(widget, () => this.#warnOfStorage());
    addEventListener("hashchange", () => this.restore());
  }

  /** Shows what the address says. */
  async restore(): Promise<void> {
    cancelPendingAddress();
    this.#widget.setAttribute("state", "busy");
    const parameters = new URLSearchParams(location.hash.slice(1));
    const shown = this.draft;
    [this.notice, this.draft, this.#linked] = [undefined, undefined, undefined];
    const link = await readLink(location.hash).catch((error) => this.#tell(asTesguinoError(error).message));
    const id = link && parameters.get("draft");
    const saved = id ? await this.#open(id) : undefined;
    if (id && !saved)
      this.#tell("This address names a text that is not in this browser. To pass a text on, use Share.");
    if (link?.source && link.source.sample === undefined) {
      this.#linked = Object.fromEntries([...parameters].filter(([name]) => ["packed", ...SOURCE_KINDS].includes(name)));
    }
    // Going back a view keeps the text that is on screen, so a large one is not read again.
    const isShown = saved !== undefined && saved.handle.id === shown?.id;
    this.draft = isShown ? shown : saved?.handle;
    const options: Options = location.hash.length > 1 ? (link?.options ?? {}) : { step: "idea" };
    this.#show(isShown ? undefined : (saved?.source ?? link?.source ?? { sample: "tesguino" }), options);
    const lesson = parameters.get("lesson");
    // Opening it must not add a stop for the Back button, which may be what led here.
    this.#restoring = true;
    if (lesson) await this.guide.open(lesson, parameters.get("at") ?? undefined);
    else this.guide.close();
    [this.#restoring, this.#source, this.#view] = [false, this.#widget.source, this.#widget.options.view];
    await this.#list();
  }

  async #open(id: string): Promise<OpenDraft | undefined> {
    const saved = await openDraft(id).catch(() => undefined);
    if (saved) noteOwner(saved.source, revisionOf(saved.handle));
    return saved;
  }

  #show(source: SourceSpec | undefined, options: Options): void {
    this.#restoring = true;
    if (source) [this.#widget.source, this.#source] = [source, source];
    this.#widget.set({ ...cleared(OPTION_NAMES), ...options });
    this.#widget.requestUpdate();
    [this.#restoring, this.#view] = [false, options.view];
  }

  async openSaved(id: string): Promise<void> {
    const saved = await this.#open(id);
    if (!saved) return this.#tell("That text is no longer in this browser.");
    this.#restoring = true;
    const { view, step, theme } = this.#widget.options;
    this.#widget.replaceSource(saved.source, { ...saved.options, view, step, theme });
    [this.#restoring, this.#source, this.draft, this.#linked] = [false, saved.source, saved.handle, undefined];
    this.#record();
  }

  async eraseSaved(id: string): Promise<void> {
    await eraseDraft(id);
    if (this.draft?.id === id) this.#widget.replaceSource({ sample: "tesguino" });
    await this.#list();
  }

  #record(): void {
    const { source, options } = this.#widget;
    // A sample from a saved file has results of its own, so it is kept like a text.
    const isOwn = source !== this.guide.source && (source.sample === undefined || source.saved !== undefined);
    if (source !== this.#source) {
      [this.#source, this.#linked, this.notice] = [source, undefined, undefined];
      if (isOwn) this.#save(source);
    } else if (isOwn && this.draft) saveOptions(this.draft.id, options).catch(() => {});
    const named = this.#linked ?? (isOwn ? { draft: this.draft?.id ?? "" } : (source as Record<string, string>));
    showInAddress(fragmentOf(options, { ...this.guide.parameters, ...named }), options.view !== this.#view);
    this.#view = options.view;
    this.#changed();
  }

  async #save(source: SourceSpec): Promise<void> {
    this.draft ??= newDraft();
    const { draft } = this;
    const [id, options] = [draft.id, this.#widget.options];
    try {
      // Of a huge file of vectors, only what was read is kept.
      const shown = source.vectors === undefined ? undefined : this.#widget.showing.source;
      noteOwner(
        source,
        await saveDraft(draft, shown && shown.size > MOST_VECTOR_BYTES ? await contentOf(shown) : source, options),
      );
      if (this.draft === draft && draft.id !== id) this.#record();
    } catch (error) {
      if (!(error instanceof TesguinoError)) this.#warnOfStorage();
    }
    await this.#list();
  }

  #warnOfStorage(): void {
    if (!this.#warnedOfStorage)
      this.#tell(
        "This browser’s storage is full or blocked, so your work will not survive a reload. Export saves it as a file.",
      );
    this.#warnedOfStorage = true;
  }

  async #list(): Promise<void> {
    this.drafts = await listDrafts();
    this.#changed();
  }

  #tell(notice: string): undefined {
    this.notice = notice;
    this.#changed();
  }
}
