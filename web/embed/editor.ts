import type { TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { thisPage } from "../engine/data.ts";
import { MOST_EDITABLE, Source, type SourceSpec } from "../engine/source.ts";
import type { Table } from "../generated/engine/engine.js";
import { fileButton, segmented } from "../ui/controls.ts";
import { define, inputValue, Part } from "../ui/element.ts";
import { counted } from "../ui/format.ts";
import { html } from "../ui/html.ts";
import { editedTable, newestTable } from "../ui/table-source.ts";
import type { Content } from "../ui/view.ts";
import type { TableEditing } from "./table-cells.ts";
import { tableCells } from "./table-cells.ts";

export interface Editing {
  source: Source;
  /** The table as the engine read it, if it can be edited cell by cell. */
  table?: Table;
  latest(): Source;
  change(spec: SourceSpec): void;
  open(files: File[]): void;
}

const PLACEHOLDERS = {
  vectors: "A word and its numbers on each line.",
  text: "Type or paste any text, or drop a file here.",
  table: "Paste a table from a spreadsheet: contexts across the top, words down the side.",
};

export function editor(editing: Editing): Content {
  return html`<tesguino-editor class="card ${editing.source.kind}" .editing=${editing}></tesguino-editor>`;
}

/** A typed table keeps a row called All, but in one that is pasted whole from pandas it is a margin. */
async function withoutMargins(table: string): Promise<string> {
  if (!/\bAll\b/.test(table)) return table;
  const read = import("../engine/intake/read.ts").then(({ readSource }) => readSource(Source.from({ table }), {}));
  return read.then(({ source }) => source.string ?? table).catch(() => table);
}

/** Where the text or table is typed. */
class Editor extends Part {
  static override properties = { editing: {}, asText: { state: true }, refusal: { state: true } };
  declare editing: Editing;
  declare asText: boolean;
  declare refusal: { reason: string; source: Source } | undefined;

  protected override render(): TemplateResult {
    const { source, change } = this.editing;
    const table = source.kind === "table" ? newestTable(source, this.editing.table) : undefined;
    const text = source.string;
    const editable = text !== undefined && source.isEditable;
    const kinds: [string, string][] = [
      ["text", "Text"],
      ["table", "Table"],
      ...(source.kind === "vectors" ? [["vectors", "Vectors"] as [string, string]] : []),
    ];
    const toggle = () => {
      this.asText = !this.asText;
    };
    const readAs = segmented("Read as", kinds, source.kind, (kind) => change({ [kind]: text }));
    const switchForm = html`<button class="link" @click=${toggle}>Edit as ${this.asText ? "cells" : "text"}</button>`;
    const openers = html`<span class="buttons">${fileButton("Open a file", this.editing.open)}
      ${fileButton("Folder", this.editing.open, { isFolder: true, title: "Open a folder" })}</span>`;
    return html`
      <div class="bar">
        ${editable ? readAs : html`<h3>The ${source.kind}</h3>`}
        ${!thisPage.isOfflineFile && openers}
      </div>
      ${!editable ? this.#tooLong() : table && !this.asText ? this.#cells(table) : this.#box(text)}
      ${this.refusal?.source === source && html`<p class="alarm" role="alert">${this.refusal.reason}</p>`}
      ${editable && table && switchForm}`;
  }

  #cells(table: Table): Content {
    const { latest, change } = this.editing;
    const editing: TableEditing = {
      edit: (edit) => change(editedTable(latest(), table, edit)),
      replace: (text) => withoutMargins(text).then((table) => change({ table })),
      refuse: (reason) => {
        this.refusal = { reason, source: latest() };
      },
    };
    return html`<div class="cells">${tableCells(table, editing)}</div>`;
  }

  #box(text: string): Content {
    const { source, change } = this.editing;
    const type = (value: string) => {
      // Typing goes on in this box even once the text has become a table that could be shown as cells.
      this.asText = source.kind === "table";
      change({ [source.kind]: value });
    };
    const paste = (event: ClipboardEvent) => {
      const box = event.target as HTMLTextAreaElement;
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= MOST_EDITABLE) return;
      event.preventDefault();
      type(box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd));
    };
    const hint =
      thisPage.isOfflineFile && source.kind === "text" ? "Type or paste any text." : PLACEHOLDERS[source.kind];
    return html`<textarea aria-label="Your ${source.kind}" dir="auto" spellcheck="false"
      wrap=${source.kind === "text" ? "soft" : "off"} placeholder=${hint} .value=${live(text)}
      @input=${(event: Event) => type(inputValue(event))} @paste=${paste}></textarea>`;
  }

  #tooLong(): Content {
    const { source, change } = this.editing;
    const { files, sample, spec, kind } = source;
    const noun = kind === "text" ? "document" : "file";
    const held = files.length > 1 ? counted(files.length, noun) : files[0]?.name;
    const name = sample?.title ?? (spec.name ? `${spec.name}: ${held}` : held);
    const reason = files.length > 1 ? `Several ${noun}s cannot be edited here.` : "This is too much to edit here.";
    return html`<p><strong>${name === "text" ? "A long text" : name}</strong></p>
      <p class="muted">${sample?.credit} ${reason} It stays on this computer.</p>
      <p><button class="button" @click=${() => change({ text: "" })}>Type a new text</button></p>`;
  }
}

define("tesguino-editor", Editor);
