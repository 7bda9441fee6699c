import type { Spectrum } from "../../generated/engine/engine.js";
import { amount, percent } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { useArrangement } from "../shared/matrix.ts";
import { useNeighbours } from "../shared/neighbours.ts";
import { weightName } from "../shared/settings.ts";
import { kept } from "./spectrum.ts";

export function tradeOff(context: Context, spectrum: Spectrum | undefined): Screen {
  const shape = useArrangement(context);
  const column = (model: "sparse" | "svd", by: string) =>
    useNeighbours(context, { by, settings: { model } }, { across: false, count: 6 });
  const sparse = column("sparse", "Sparse");
  const dense = column("svd", "Dense");
  const noun = context.settings.context === "document" ? "document" : "context";
  const zeros =
    shape &&
    why(
      percent(1 - shape.nonZeros / (shape.rows * shape.columns)),
      `Only ${amount(shape.nonZeros)} of ${amount(shape.rows * shape.columns)} cells hold a count.`,
    );
  const rows = spectrum &&
    shape && [
      [
        "Numbers per word",
        why(amount(shape.columns), `One for each ${noun}.`),
        why(amount(spectrum.rank), "One for each dimension kept."),
      ],
      ["Zeros", html`${zeros} of the counts`, "Almost none"],
      ["A dimension is", `One ${noun}, so it is easy to read`, "A blend, so it is hard to name"],
      [`Similar ${noun}s`, "Count as unrelated", "Are merged"],
      ["Variance kept", "All, noise included", kept(spectrum)],
      ["As input to a classifier", "Many weights to learn", "Few weights to learn"],
    ];
  const row = ([heading, ...cells]: Content[]) =>
    html`<tr><th class="muted">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return {
    question: "Sparse or dense?",
    sentence: "Long sparse vectors are exact and easy to read. Short dense ones generalise.",
    main:
      rows &&
      html`<table class="numbers trade-off">
      <thead><tr><td></td><th>Sparse (${weightName(context.settings)})</th><th>Dense (SVD)</th></tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>`,
    explain:
      sparse.explanation ||
      dense.explanation ||
      html`<p>Closest to ${target(context.word)}</p>
        <div class="columns"><section>${sparse.content}</section><section>${dense.content}</section></div>`,
    tryThis: "Select a neighbour in each list. Which explanation could you check against the text?",
  };
}
