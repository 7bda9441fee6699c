// Files that are dropped on a widget or chosen in it.

import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import type { HeldSpec } from "../../engine/source.ts";
import type { Options } from "../../project/options.ts";
import type { Project } from "../../project/project.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import type { Opened } from "./open.ts";
import { dropped, type Picked } from "./picked.ts";

interface Host extends HTMLElement {
  renderRoot: ParentNode;
  readonly source: HeldSpec;
  readonly options: Options;
  replaceSource(spec: HeldSpec, options?: Options): void;
  rereadSource(spec: HeldSpec, options?: Options): void;
  openProjects(projects: Project[]): void;
}

export class FileOpener {
  /** Why the latest files could not be opened. */
  refusal?: string;
  readonly #widget: Host;
  readonly #changed: () => void;
  #underway = 0;
  #latest?: Opened;

  constructor(widget: Host, changed: () => void) {
    this.#widget = widget;
    this.#changed = changed;
    widget.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    widget.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.open(event.dataTransfer);
    });
  }

  get isBusy(): boolean {
    return this.#underway > 0;
  }

  /** How the source was read from its files, for as long as it is the source. */
  get line(): Content {
    if (this.#latest?.source !== this.#widget.source) this.#latest = undefined;
    const { line, change } = this.#latest ?? {};
    const reread = () => change && this.#take((root) => change(root, this.#widget.options), "rereadSource");
    const button = change && html`<button class="link" @click=${reread}>Change</button>`;
    const dismiss = () => {
      this.#latest = undefined;
      this.#changed();
    };
    return (
      line &&
      html`<p class="how-read muted"><span role="status">${line}</span> ${button}
      <button aria-label="Dismiss" @click=${dismiss}>×</button></p>`
    );
  }

  async open(from: File[] | DataTransfer): Promise<void> {
    const files: Picked[] = Array.isArray(from) ? from : dropped(from);
    if (files.length > 0)
      await this.#take(async (root) => (await import("./open.ts").catch(notLoaded)).openFiles(files, root));
  }

  async #take(
    read: (root: ParentNode) => Promise<Opened | Project[] | undefined>,
    how: "replaceSource" | "rereadSource" = "replaceSource",
  ): Promise<void> {
    this.#underway++;
    this.#changed();
    try {
      const opened = await read(this.#widget.renderRoot);
      if (Array.isArray(opened)) this.#widget.openProjects(opened);
      else if (opened) {
        this.#widget[how](opened.source, opened.options);
        this.#latest = opened;
      }
    } catch (error) {
      this.refusal = asTesguinoError(error).message;
    }
    this.#underway--;
    this.#changed();
  }
}
