// A table as CSV, Markdown and LaTeX.
import { asCsv, forLatex, forMarkdown, latexHint } from "./escape.ts";

export interface Cell {
  text: string;
  /** The same, with its numbers in full. */
  exact: string;
}

/** The rows are of one length, and the first is the header. */
export interface Table {
  title: string;
  rows: Cell[][];
}

export const TABLE_FORMATS = {
  CSV: ({ rows }: Table): string => asCsv(rows.map((row) => row.map(({ exact }) => exact))),
  Markdown({ rows }: Table): string {
    const [head = [], ...body] = rows.map((row) => row.map(({ text }) => forMarkdown(text)));
    return [head, head.map((_, at) => (at ? "--:" : ":--")), ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
  },
  LaTeX({ rows }: Table): string {
    const [head = "", ...body] = rows.map((row) => `${row.map(({ text }) => forLatex(text)).join(" & ")} \\\\\n`);
    const columns = `l${"r".repeat((rows[0]?.length ?? 1) - 1)}`;
    const latex = `\\begin{tabular}{${columns}}\n${head}\\hline\n${body.join("")}\\end{tabular}\n`;
    return latexHint(latex) + latex;
  },
};
