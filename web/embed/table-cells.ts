import { ref } from "lit/directives/ref.js";
import type { Table } from "../generated/engine/engine.js";
import { html } from "../ui/html.ts";
import type { TableEdit } from "../ui/table-source.ts";
import type { Content } from "../ui/view.ts";
import { blockOf, isWholeTable, type Place, pasteInto, unusedLabel } from "./table-paste.ts";

interface Typed {
  target: HTMLInputElement;
}

export interface TableEditing {
  edit(edit: TableEdit): void;
  replace(text: string): void;
  refuse(reason: string): void;
}

/** A table's labels and counts as inputs, with ways to add and remove rows and columns. */
export function tableCells(table: Table, { edit, replace, refuse }: TableEditing): Content {
  const { words, contexts, counts } = table;
  const pasteAt = (place: Place) => (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n\r]/.test(pasted.trim())) return;
    event.preventDefault();
    if (isWholeTable(pasted)) return replace(pasted);
    const filled = pasteInto(table, place, blockOf(pasted));
    if (typeof filled === "string") return refuse(filled);
    (event.target as HTMLInputElement).blur();
    edit(() => filled);
  };
  /** The box that is being typed in keeps its own spelling, such as “1.”. Any other shows what is stored. */
  const showing = (value: string) =>
    ref((input) => {
      if (input instanceof HTMLInputElement && !(input.matches(":focus") && input.dataset.typed === value))
        input.value = value;
    });
  const labelInput = (kind: "words" | "contexts", index: number) => {
    const label = table[kind][index] ?? "";
    const rename = ({ target }: Typed) => {
      const name = target.value.trim();
      if (name === "") refuse("Every row and column needs a name.");
      else if (name !== label && table[kind].includes(name)) refuse(`“${name}” is already in the table.`);
      else edit((latest) => ({ ...latest, [kind]: latest[kind].with(index, name) }));
      target.dataset.typed = "";
    };
    const isWord = kind === "words";
    return html`<input class=${isWord ? "target" : "context"} aria-label="Name of ${isWord ? "row" : "column"} ${index + 1}"
      ${showing(label)} @input=${({ target }: Typed) => Object.assign(target.dataset, { typed: label })}
      @change=${rename} @paste=${pasteAt(isWord ? { row: index, column: -1 } : { row: -1, column: index })} />`;
  };
  const countInput = (row: number, column: number, count: number) => {
    const type = ({ target }: Typed) => {
      const typed = target.validity.valid ? Number(target.value) : count;
      target.dataset.typed = String(typed);
      if (typed !== count)
        edit((latest) => ({
          ...latest,
          counts: latest.counts.with(row, latest.counts[row]?.with(column, typed) ?? []),
        }));
    };
    const finish = ({ target }: Typed) => {
      target.dataset.typed = "";
      if (!target.validity.valid) refuse(`A count is a number from 0 up, so this one stays at ${count}.`);
    };
    return html`<td><input type="number" min="0" max="1e15" step="any"
      aria-label="${words[row]} with ${contexts[column]}" ${showing(String(count))}
      @input=${type} @change=${finish} @blur=${finish} @paste=${pasteAt({ row, column })} /></td>`;
  };
  const remove = (label: string, others: number, act: TableEdit) =>
    html`<button class="remove" aria-label="Remove ${label}" ?disabled=${others === 0}
      @click=${() => edit(act)}>×</button>`;
  const line = (word: string, row: number) => html`<tr><th>${labelInput("words", row)}</th>
    ${counts[row]?.map((count, column) => countInput(row, column, count))}
    <td>${remove(word, words.length - 1, withoutRow(row))}</td></tr>`;
  const foot = (context: string, column: number) =>
    html`<td>${remove(context, contexts.length - 1, withoutColumn(column))}</td>`;
  return html`<table>
      <tr><td></td>${contexts.map((_, column) => html`<th>${labelInput("contexts", column)}</th>`)}<td></td></tr>
      ${words.map(line)}
      <tr><td></td>${contexts.map(foot)}</tr>
    </table>
    <div class="buttons"><button class="button" @click=${() => edit(withRow)}>Add a row</button>
      <button class="button" @click=${() => edit(withColumn)}>Add a column</button></div>`;
}

const withoutRow =
  (row: number): TableEdit =>
  ({ words, contexts, counts }) => ({ words: words.toSpliced(row, 1), contexts, counts: counts.toSpliced(row, 1) });

const withoutColumn =
  (column: number): TableEdit =>
  ({ words, contexts, counts }) => ({
    words,
    contexts: contexts.toSpliced(column, 1),
    counts: counts.map((row) => row.toSpliced(column, 1)),
  });

const withRow: TableEdit = ({ words, contexts, counts }) => ({
  words: [...words, unusedLabel(words, "word")],
  contexts,
  counts: [...counts, contexts.map(() => 0)],
});

const withColumn: TableEdit = ({ words, contexts, counts }) => ({
  words,
  contexts: [...contexts, unusedLabel(contexts, "context")],
  counts: counts.map((row) => [...row, 0]),
});
