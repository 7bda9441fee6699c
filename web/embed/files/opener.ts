// Files that are dropped on a widget or chosen in it.

import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import type { HeldSpec } from "../../engine/source.ts";
import type { Options } from "../../project/options.ts";
import type { Project } from "../../project/project.ts";
import { dropped, type Picked } from "./picked.ts";

interface Host extends HTMLElement {
  renderRoot: ParentNode;
  replaceSource(spec: HeldSpec, options?: Options): void;
  openProjects(projects: Project[]): void;
}

export class FileOpener {
  /** Why the latest files could not be opened. */
  refusal?: string;
  readonly #widget: Host;
  readonly #changed: () => void;
  #underway = 0;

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

  async open(from: File[] | DataTransfer): Promise<void> {
    const files: Picked[] = Array.isArray(from) ? from : dropped(from);
    if (files.length === 0) return;
    this.#underway++;
    this.#changed();
    try {
      const { openFiles } = await import("./open.ts").catch(notLoaded);
      const opened = await openFiles(files, this.#widget.renderRoot);
      if (Array.isArray(opened)) this.#widget.openProjects(opened);
      else if (opened) this.#widget.replaceSource(opened.source, opened.options);
    } catch (error) {
      this.refusal = asTesguinoError(error).message;
    }
    this.#underway--;
    this.#changed();
  }
}
