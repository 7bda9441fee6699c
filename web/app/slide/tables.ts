// The tables on a slide: its grids and tables, its ranked lists, and the numbers behind its plots.
import { render } from "lit";
import type { Widget } from "../../embed/widget.ts";
import { amount, withNumbersInFull } from "../../ui/format.ts";
import type { TableRows } from "../../ui/table-form.ts";
import type { Content } from "../../ui/view.ts";
import { isInView } from "../picture/visible.ts";
import { numberForCsv } from "./escape.ts";
import type { Table } from "./table-formats.ts";

/** A table is read twice: as it is shown, and with its numbers in full. */
interface Found {
  title: string;
  read(isInFull: boolean): string[][];
}

const PANELS = { ".picture": "Picture", ".neighbours": "Neighbours", ".explain": "Explanation" };

function textIn(element: Element | null | undefined, isInFull = false): string {
  const exact = isInFull && element?.getAttribute("data-value");
  if (exact) return numberForCsv(exact);
  const words = (node: Node): string => {
    if (!(node instanceof Element)) return node.nodeName === "#text" ? (node.textContent ?? "") : "";
    const describesDrawing = node.parentElement?.matches(".drawn");
    if (node.matches("small, .note, .remove, [type=checkbox]") || (node.matches(".unseen") && !describesDrawing))
      return "";
    return node.matches("input") ? (node as HTMLInputElement).value : [...node.childNodes].map(words).join("");
  };
  const text = element ? words(element).replace(/\s+/g, " ").trim() : "";
  return isInFull && !element?.matches("th") && !element?.querySelector("bdi") ? numberForCsv(text) : text;
}

function headingOver(part: Element, panel: Element): string | undefined {
  for (let at: Element | null = part; at && at !== panel; at = at.parentElement)
    if (at.previousElementSibling?.matches("h3")) return textIn(at.previousElementSibling);
  return undefined;
}

function ofTable(table: Element, title: string): Found {
  const rows = [...table.querySelectorAll("tr")].filter(
    (row) => !row.closest("[aria-hidden=true]") && (row.closest("thead") || isInView(row)),
  );
  const cellsOf = (row: Element, isInFull: boolean) =>
    [...row.children].flatMap((cell) => [
      textIn(cell, isInFull),
      ...Array(Number(cell.getAttribute("colspan") ?? 1) - 1).fill(""),
    ]);
  const blankHead = table.querySelector("th") ? [] : [[]];
  return { title, read: (isInFull) => [...blankHead, ...rows.map((row) => cellsOf(row, isInFull))] };
}

/** A panel's ranked lists stand side by side. */
function ofRankings(lists: Element[], panel: Element, title: string): Found {
  const head = lists.flatMap((list) => [headingOver(list, panel) ?? "word", "uses", "score"]);
  const items = lists.map((list) => [...list.children].filter(isInView));
  const line = (at: number, isInFull: boolean) =>
    items.flatMap((list) => [
      textIn(list[at]?.querySelector("bdi")),
      textIn(list[at]?.querySelector(".uses"), isInFull),
      textIn(list[at]?.querySelector(".score"), isInFull),
    ]);
  const length = Math.max(...items.map((list) => list.length));
  return { title, read: (isInFull) => [head, ...Array.from({ length }, (_, at) => line(at, isInFull))] };
}

function ofPlot(element: Element): Found[] {
  const form = element as unknown as { label: string; rows: TableRows };
  const holder = document.createElement("div");
  const text = (cell: Content | number) => {
    if (typeof cell === "number") return numberForCsv(amount(cell, 3));
    if (typeof cell === "string") return cell;
    render(cell || "", holder);
    return textIn(holder);
  };
  const rowsOf = (title: string) => form.rows.apart?.()[title] ?? form.rows();
  const titles = form.rows.apart ? Object.keys(form.rows.apart()) : [form.label];
  return titles.map((title) => ({ title, read: () => rowsOf(title).map((row) => row.map(text)) }));
}

function foundIn(panel: Element, name: string): Found[] {
  const lists = [...panel.querySelectorAll(".ranking")];
  return [...panel.querySelectorAll("table, .ranking, tesguino-table-form")].flatMap((part) => {
    if (part.matches("tesguino-table-form")) return ofPlot(part);
    if (part.matches(".ranking")) return part === lists[0] ? ofRankings(lists, panel, name) : [];
    return part.closest("tesguino-table-form") ? [] : ofTable(part, headingOver(part, panel) ?? name);
  });
}

/** Draws the widget and its parts again before returning, so that the screen never shows a passing state. */
function redraw(widget: Widget): void {
  widget.requestUpdate();
  for (const part of [widget, ...(widget.shadowRoot?.querySelectorAll("*") ?? [])])
    (part as { performUpdate?(): void }).performUpdate?.();
}

function readInFull(widget: Widget, found: Found[]): string[][][] {
  const scrolled = [...(widget.shadowRoot?.querySelectorAll("*") ?? [])]
    .map((box) => ({ box, top: box.scrollTop }))
    .filter(({ top }) => top > 0);
  try {
    return withNumbersInFull(() => {
      redraw(widget);
      return found.map(({ read }) => read(true));
    });
  } finally {
    redraw(widget);
    for (const { box, top } of scrolled) box.scrollTop = top;
  }
}

export function tablesOn(widget: Widget): Table[] {
  const found = Object.entries(PANELS).flatMap(([selector, name]) => {
    const panel = widget.shadowRoot?.querySelector(selector);
    return panel ? foundIn(panel, name) : [];
  });
  const shown = found.map(({ read }) => read(false));
  const inFull = readInFull(widget, found);
  return found.flatMap(({ title }, table) => {
    const texts = shown[table] ?? [];
    // A column of buttons or bars has no text.
    const width = texts.reduce((most, row) => Math.max(most, row.length), 0);
    const columns = [...Array(width).keys()].filter((column) => texts.slice(1).some((row) => row[column]));
    const rows = texts.map((row, at) =>
      columns.map((column) => ({ text: row[column] ?? "", exact: inFull[table]?.[at]?.[column] ?? "" })),
    );
    return columns.length > 0 ? { title, rows } : [];
  });
}
