import type { SourceSpec } from "../engine/source.ts";
import type { Table } from "../generated/engine/engine.js";
import { html } from "../ui/html.ts";
import { tableText } from "../ui/table-source.ts";
import type { Content } from "../ui/view.ts";

/** A table's labels and counts as inputs, with ways to add and remove rows and columns. */
export function tableCells(table: Table, change: (spec: SourceSpec) => void): Content {
  const { words, contexts, counts } = table;
  const update = (changes: Partial<Table>) => change({ table: tableText({ ...table, ...changes }) });
  const unused = (labels: string[], stem: string) => {
    let number = labels.length + 1;
    while (labels.includes(`${stem}${number}`)) number++;
    return `${stem}${number}`;
  };
  const labelInput = (kind: "words" | "contexts", index: number) => {
    const labels = table[kind];
    const rename = ({ target }: { target: HTMLInputElement }) => {
      const name = target.value.trim();
      const taken = labels.some((label, at) => at !== index && label === name);
      target.setCustomValidity(name === "" ? "Give it a name." : taken ? `“${name}” is already in the table.` : "");
      if (target.reportValidity()) update({ [kind]: labels.with(index, name) });
    };
    const role = kind === "words" ? "target" : "context";
    return html`<input class=${role} aria-label="Name of ${kind === "words" ? "row" : "column"} ${index + 1}" .value=${labels[index] ?? ""} @change=${rename} />`;
  };
  const countInput = (row: number, column: number, count: number) => {
    const type = ({ target }: { target: HTMLInputElement }) => {
      if (target.reportValidity())
        update({ counts: counts.with(row, (counts[row] ?? []).with(column, Number(target.value))) });
    };
    return html`<td><input type="number" min="0" max="1e15" step="any" aria-label="${words[row]} with ${contexts[column]}" .value=${String(count)} @input=${type} /></td>`;
  };
  const remove = (label: string, others: number, act: () => void) =>
    html`<button class="remove" aria-label="Remove ${label}" ?disabled=${others === 0} @click=${act}>×</button>`;
  const removeRow = (row: number) => update({ words: words.toSpliced(row, 1), counts: counts.toSpliced(row, 1) });
  const removeColumn = (column: number) =>
    update({ contexts: contexts.toSpliced(column, 1), counts: counts.map((row) => row.toSpliced(column, 1)) });
  const addRow = () => update({ words: [...words, unused(words, "word")], counts: [...counts, contexts.map(() => 0)] });
  const addColumn = () =>
    update({ contexts: [...contexts, unused(contexts, "context")], counts: counts.map((row) => [...row, 0]) });
  return html`<table>
      <tr><td></td>${contexts.map((_, column) => html`<th>${labelInput("contexts", column)}</th>`)}<td></td></tr>
      ${words.map(
        (
          word,
          row,
        ) => html`<tr><th>${labelInput("words", row)}</th>${counts[row]?.map((count, column) => countInput(row, column, count))}
          <td>${remove(word, words.length - 1, () => removeRow(row))}</td></tr>`,
      )}
      <tr><td></td>${contexts.map((context, column) => html`<td>${remove(context, contexts.length - 1, () => removeColumn(column))}</td>`)}</tr>
    </table>
    <div class="buttons"><button class="button" @click=${addRow}>Add a row</button><button class="button" @click=${addColumn}>Add a column</button></div>`;
}
