import type { Explanation, Rebuilt, Spectrum } from "../../generated/engine/engine.js";
import { segmented } from "../../ui/controls.ts";
import { counted, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { cellHeading } from "../shared/counts.ts";
import { matrixGrid, useSelectedCell } from "../shared/matrix.ts";
import { STATE } from "./manifest.ts";
import { error, kept } from "./spectrum.ts";

const LISTED_TERMS = 4;

export function rebuild(context: Context, spectrum: Spectrum | undefined): Screen {
  const [{ quantity }, update] = context.state(STATE);
  const cell = useSelectedCell(context);
  const rebuilt = context.use("rebuild", cell && { word: cell.word, context: cell.context });
  const look = { label: "The rebuilt matrix", format: real, diverging: true, wasMeans: "the original", selected: cell };
  return {
    question: "How much is lost?",
    sentence: spectrum
      ? html`Multiplying the factors back keeps ${kept(spectrum)} of the variance with
        ${counted(spectrum.rank, "dimension")}. The total error is ${error(spectrum)}.`
      : "Multiplying the factors back gives a smoothed copy of the matrix.",
    controls: [
      {
        name: "picture",
        content: segmented(
          "Show",
          [
            ["rebuilt", "Rebuilt"],
            ["error", "Error"],
          ],
          quantity,
          (quantity) => update({ quantity }),
        ),
      },
    ],
    main: matrixGrid(context, { ...look, quantity }),
    explain: cell && rebuilt && explain(cell, rebuilt, quantity === "error"),
    tryThis:
      spectrum?.shareKept === 1
        ? "With every dimension kept, nothing is lost. Lower the slider: which cells change first?"
        : "Find the cell that has changed most. Is its new value a mistake, or a good guess?",
  };
}

function explain(cell: Explanation, { terms, value, original }: Rebuilt, showsError: boolean): Content {
  const { equation, name, sub, symbol } = math;
  const indexed = (letter: string, colour: "target" | "context" | "") => [
    math.space,
    sub(symbol(letter, colour), symbol("i")),
  ];
  const largest = [...terms.entries()]
    .sort(([, a], [, b]) => Math.abs(b.product) - Math.abs(a.product))
    .slice(0, LISTED_TERMS)
    .sort(([a], [b]) => a - b);
  const others = [...terms.entries()].filter(([at]) => !largest.some(([listed]) => listed === at));
  const working = equation(
    name("rebuilt"),
    ["Σ", indexed("u", "target"), indexed("σ", ""), indexed("v", "context")],
    math.result(real(value, 4)),
  );
  const table = listing({
    head: ["dimension", html`<span class="target">u</span>`, "σ", html`<span class="context">v</span>`, "product"],
    items: [...largest, ...others],
    first: LISTED_TERMS,
    noun: "dimension",
    row: ([at, term]) =>
      tableRow(`no. ${at + 1}`, real(term.left), real(term.value), real(term.right), real(term.product)),
    rest: (listed) => [real(value - sumOf(listed, ([, { product }]) => product))],
  });
  return html`${cellHeading(cell, real(showsError ? original - value : value))}
    ${working}
    ${table}
    <p class="muted">The original is ${real(original)}, so the error is ${real(original - value)}.</p>`;
}
