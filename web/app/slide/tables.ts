// The table on screen, as CSV, Markdown and LaTeX.
import { forCsv, forLatex, forMarkdown } from "./escape.ts";

interface Cell {
  text: string;
  /** The number in full, where the screen rounds it. */
  exact?: string;
}

export type Rows = Cell[][];

function cellOf(element: Element | null | undefined): Cell {
  const shown = element?.cloneNode(true) as HTMLElement | undefined;
  for (const aside of shown?.querySelectorAll("small, .note") ?? []) aside.remove();
  const text = element?.querySelector("input")?.value ?? shown?.textContent?.trim().replace(/\s+/g, " ") ?? "";
  return { text, exact: element?.getAttribute("data-value") ?? undefined };
}

/** The main picture's table, or its ranked lists side by side, or failing both the explanation's. */
export function tableIn(root: ParentNode): Rows {
  for (const panel of root.querySelectorAll(".picture, .neighbours, .explain")) {
    const table = panel.querySelector("table");
    if (table)
      return [...table.rows].map((row) =>
        [...row.cells].flatMap((cell) => [cellOf(cell), ...Array(cell.colSpan - 1).fill({ text: "" })]),
      );
    const lists = [...panel.querySelectorAll(".ranking")];
    if (lists.length === 0) continue;
    const head = lists.flatMap((list) => [cellOf(list.previousElementSibling), { text: "score" }]);
    const line = (at: number) =>
      lists.flatMap(({ children }) => ["bdi", ".score"].map((part) => cellOf(children[at]?.querySelector(part))));
    return [
      head,
      ...Array.from({ length: Math.max(...lists.map(({ children }) => children.length)) }, (_, at) => line(at)),
    ];
  }
  return [];
}

const padded = (rows: Rows): Rows => {
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? { text: "" }));
};

export const TABLE_FORMATS = {
  CSV(rows: Rows): string {
    const plain = (text: string) =>
      /^−?[\d,]+(\.\d+)?$/.test(text) ? text.replace("−", "-").replaceAll(",", "") : text;
    return padded(rows)
      .map(
        (row) =>
          `${row.map(({ text, exact }) => forCsv(exact?.replace(/^-Infinity$/, "−∞") ?? plain(text))).join(",")}\n`,
      )
      .join("");
  },
  Markdown(rows: Rows): string {
    const [head = [], ...body] = padded(rows).map((row) => row.map(({ text }) => forMarkdown(text)));
    return [head, head.map((_, at) => (at ? "--:" : ":--")), ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
  },
  LaTeX(rows: Rows): string {
    const [head = "", ...body] = padded(rows).map(
      (row) => `${row.map(({ text }) => forLatex(text)).join(" & ")} \\\\\n`,
    );
    return `\\begin{tabular}{l${"r".repeat((padded(rows)[0]?.length ?? 1) - 1)}}\n${head}\\hline\n${body.join("")}\\end{tabular}\n`;
  },
};
