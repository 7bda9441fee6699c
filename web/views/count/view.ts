import type { Arrangement } from "../../generated/engine/engine.js";
import { setting } from "../../ui/controls.ts";
import { amount, counted, percent, short } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { countEditor } from "../../ui/table-source.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import type { TabOf } from "../manifest.ts";
import { explainCount, totals } from "../shared/counts.ts";
import { findAWord, matrixGrid, useArrangement, useSelectedCell } from "../shared/matrix.ts";
import { useNeighbours } from "../shared/neighbours.ts";
import { onDemand } from "../shared/on-demand.ts";
import { cellPassages } from "../shared/passages.ts";
import { axisChoice, axisOf, contextChoice, keepList, RAW_COUNTS, windowSlider } from "../shared/settings.ts";
import { arrows } from "./arrows.ts";
import type { manifest } from "./manifest.ts";
import { watch } from "./watch.ts";
import { windows } from "./windows.ts";

export { default as styles } from "./view.css?inline";

const collocates = onDemand(async () => (await import("./collocates.ts")).collocates);
const TABS = { watch, matrix, arrows, windows, collocates };

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const isText = context.summary.text !== undefined;
  const forText = [
    ...(["minCount", "stopWords", "boundary", "documents"] as const).map((name) => setting(context, name)),
    (context.settings.maxContexts > 0 || context.source.isLarge) && setting(context, "maxContexts"),
    keepList(context, "keepDocuments"),
  ];
  const more = [
    ...(isText ? forText : [contextChoice(context)]),
    keepList(context, "keepWords"),
    keepList(context, "keepContexts"),
  ];
  return { ...TABS[tab](context), more };
}

function matrix(context: Context): Screen {
  const byDocument = context.settings.context === "document";
  const shape = useArrangement(context);
  const cell = useSelectedCell(context, RAW_COUNTS);
  const edit = countEditor(context);
  const axis = axisOf(context);
  const nearby =
    axis === "rows" || cell
      ? useNeighbours(context, {
          by: "by counts",
          settings: RAW_COUNTS,
          axis,
          subject: axis === "rows" ? context.word : cell?.context,
        })
      : undefined;
  const closest = nearby?.scored?.[0]?.word ?? "the closest word";
  return {
    question: byDocument ? "Which words are in which documents?" : "Which words occur together?",
    sentence: byDocument
      ? "Each row is a word’s vector, and each column is a document’s."
      : "Each row counts the words near one word. That row is the word’s first vector.",
    controls: [
      context.summary.text !== undefined && contextChoice(context),
      windowSlider(context),
      axisChoice(context),
      findAWord(context),
    ],
    main: matrixGrid(context, {
      label: "Counts",
      quantity: "count",
      format: short,
      logarithmic: true,
      selected: cell,
      margins: totals(context, shape?.total),
      onEdit: edit && ((word, column, count) => edit([[word, column, count]])),
    }),
    neighbours: nearby?.content,
    explain:
      nearby?.explanation ||
      (cell && [explainCount(context, cell), cellPassages(context, cell), shape && sparsity(shape)]),
    tryThis: edit
      ? `Type another count into the selected cell, and watch the neighbours change.`
      : byDocument
        ? "Read the matrix by document. Which documents are alike, and which words make them so?"
        : `Set the window to ±${context.settings.window === 1 ? 5 : 1}. Does “${closest}” stay closest?`,
  };
}

function sparsity({ rows, columns, nonZeros }: Arrangement): Content {
  const cells = rows * columns;
  const reason =
    `${counted(rows, "row")} × ${counted(columns, "column")} make ${counted(cells, "cell")}, ` +
    `and ${amount(nonZeros)} of them hold a count.`;
  const remark =
    nonZeros < cells / 2 ? "That is why these are called sparse vectors." : "A real corpus has far more zeros.";
  const share = why(percent(1 - nonZeros / cells), reason);
  return html`<h3>How much is empty</h3><p>${share} of the cells are 0. ${remark}</p>`;
}
