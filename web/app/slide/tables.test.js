import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";
import { TABLE_FORMATS } from "./table-formats.ts";
import { tablesOn } from "./tables.ts";

const tablesOf = async (attributes) => tablesOn((await show(attributes)).widget);
const { CSV, Markdown, LaTeX } = TABLE_FORMATS;
const numbersIn = (table) =>
  CSV(table)
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").slice(1).map(Number));

test("a label that looks like a number stays as it is, and a number loses its commas", async () => {
  const [counts] = await tablesOf({ view: "count", table: ',a,b\n"1,234",1234,1\nx,2,3', cell: "x,a" });
  expect(CSV(counts)).toContain('\n"1,234",1234,1,1235\n');
  expect(Markdown(counts)).toContain("| 1,234 | 1,234 | 1 | 1,235 |");
});

test("−∞ is a number in CSV", async () => {
  const [pmi] = await tablesOf({ view: "weight", step: "pmi", table: ",a,b\nx,1,0\ny,1,2" });
  expect(numbersIn(pmi)[0]).toEqual([1, -1e307]);
  expect(LaTeX(pmi)).toContain("$-$$\\infty$");
});

test("every table has its numbers in full and no column of buttons, and the screen stays rounded", async () => {
  const vectors = "cat 1 0\ndog 1 2\nfish 0 1";
  const shown = await show({ view: "search", step: "answers", vectors, query: "cat", sentences: "dog\nfish" });
  const before = shown.text(".frame");
  const [candidates, plotted, explained] = tablesOn(shown.widget);
  expect(CSV(candidates)).toMatch(/^candidate,by vectors,same words\ndog,0\.447213\d+,0\n/);
  for (const table of [plotted, explained]) expect(CSV(table)).toContain("cat,dog,0.447213");
  expect(Markdown(candidates)).toContain("| dog | 0.45 | 0% |\n");
  expect(shown.text(".frame")).toBe(before);
});

test("U, Σ and Vᵀ are tables that multiply back to A", async () => {
  const tables = await tablesOf({ view: "compress", step: "factors", sample: "cosine-table", dimensions: 3 });
  expect(tables.slice(0, 4).map(({ title }) => title)).toEqual(["A", "U", "Σ", "Vᵀ"]);
  const [a, u, sigma, vt] = tables.map(numbersIn);
  const entry = (row, column) => u[row].reduce((sum, x, at) => sum + x * sigma[at][at] * vt[at][column], 0);
  expect(a).toEqual(a.map((cells, row) => cells.map((_, column) => expect.closeTo(entry(row, column), 5))));
});

test("LaTeX drops invisible marks, and says when it needs XeLaTeX", () => {
  const latex = (text) => LaTeX({ title: "", rows: [[{ text, exact: text }]] });
  expect(latex("tes\u2060güino ×10⁻⁵")).toMatch(/^\\begin\{tabular\}\{l\}\ntesgüino \$\\times\$10\$\^-\$\$\^5\$ /);
  expect(latex("啤酒")).toMatch(/^% .*XeLaTeX.*xeCJK.*\n\\begin/);
  expect(latex("пиво")).toMatch(/^% .*XeLaTeX.*fontspec.*\n\\begin/);
});

test("a task's table has headings and intervals, and not the ticks under its picture", async () => {
  const text = ["cow", "saw"].flatMap((word) =>
    [1, 2, 3, 4, 5].map((at) => ({ name: `${word} ${at}`, text: `the ${word}`, group: word })),
  );
  const shown = await show({ view: "evaluate", step: "classify", beat: "2", entrants: "svd" }, { text });
  const lines = Markdown(tablesOn(shown.widget)[0]).trimEnd().split("\n");
  expect(lines[0]).toBe("| space | 95% interval | score |");
  expect(lines).toContainEqual(expect.stringMatching(/^\| tf-idf \| \d+% to 100% \| 100% \|$/));
  expect(lines.filter((line) => line.startsWith("|  |"))).toEqual([]);
});
