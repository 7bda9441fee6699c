import type { Explanation } from "../../generated/engine/engine.js";
import { amount, short } from "../../ui/format.ts";
import { countEditor } from "../../ui/table-source.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { explainCount, totals } from "../shared/counts.ts";
import { matrixGrid, useArrangement } from "../shared/matrix.ts";

/** The first tab of either weighting. */
export function countsTab(context: Context, cell: Explanation | undefined): Screen {
  const { addK } = context.settings;
  const shape = useArrangement(context);
  const edit = addK === 0 ? countEditor(context) : undefined;
  return {
    question: "Are raw counts enough?",
    sentence:
      addK > 0
        ? `Smoothing adds ${amount(addK)} to every cell, as if each pair had been seen a little more often.`
        : "Frequent words get large counts everywhere, whether or not they tell you anything.",
    main: matrixGrid(context, {
      label: "Counts",
      quantity: "smoothed",
      format: short,
      logarithmic: true,
      wasMeans: "before add-k",
      selected: cell,
      margins: totals(context, shape && shape.total + addK * shape.rows * shape.columns, addK),
      onEdit: edit && ((word, column, count) => edit([[word, column, count]])),
    }),
    explain: cell && explainCount(context, cell, addK),
    tryThis: "Find the column with the largest total. Would it help you to guess which word a row belongs to?",
  };
}
