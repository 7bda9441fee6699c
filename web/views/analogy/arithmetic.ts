import type { Ingredient, Rule, Solved } from "../../generated/engine/engine.js";
import { segmented } from "../../ui/controls.ts";
import { real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { target } from "../../ui/words.ts";
import { evidence } from "../shared/evidence.ts";
import { type Explored, missingWord } from "../shared/explored.ts";
import { checkBox, textBox } from "../shared/inputs.ts";
import { PICKED } from "../shared/picked.ts";
import { STATE } from "./manifest.ts";
import { parallelogram, strips } from "./pictures.ts";

const RESULTS = 5;

export function arithmetic(context: Context, explored: Explored, picture: string): Screen {
  const [{ expression: typed, example, rule, inputs }, update] = context.state(STATE);
  const expression = example ?? typed;
  const includeInputs = inputs === "include";
  const { value: solved, error } =
    explored.context?.attempt("analogy", {
      expression,
      terms: [],
      rule,
      includeInputs,
      count: RESULTS,
      explained: RESULTS,
    }) ?? {};
  const [picked, pick] = context.field(PICKED);
  const chosen = solved?.explained.find(({ word }) => word === picked) ?? solved?.explained[0];
  const rules: [Rule, string][] = [
    ["add", "3CosAdd"],
    ["multiply", "3CosMul"],
  ];
  const isInput = solved?.terms.some(({ word }) => word === solved.results[0]?.word);
  let main: Content =
    solved && html`<p class="failure">Undefined: these words add up to a vector of zeros, which points nowhere.</p>`;
  if (solved?.sum && chosen)
    main = picture === "shape" && solved.sum.place ? parallelogram(solved, chosen, pick) : strips(solved, chosen);
  const results = solved && ranking(solved.results, { across: true, selected: chosen?.word, onSelect: pick });
  const key = evidence(context, solved?.results, { isTestable: false });
  return {
    question: "Can words be added and subtracted?",
    sentence: "A relation is roughly a direction. Take the same step from another word, and see what is nearest.",
    query: html`<strong dir="auto">${expression.replaceAll(" - ", " − ")}</strong>`,
    controls: [
      {
        name: "query",
        content: textBox("Words with + and −", expression, (text) => update({ expression: text || undefined }), "wide"),
      },
      explored.control,
      checkBox("inputs", "Leave out the inputs", !includeInputs, (isOn) =>
        update({ inputs: isOn ? undefined : "include" }),
      ),
      { name: "rule", content: segmented("Rule", rules, rule, (rule) => update({ rule })) },
    ],
    main: main ?? missingWord(context, explored, error),
    neighbours: solved?.sum && html`<h3>Closest to <bdi>${written(solved.terms)}</bdi></h3>${results}${key}`,
    explain: solved && chosen && explain(solved, chosen, rule),
    tryThis:
      includeInputs && isInput
        ? `The nearest word is “${solved?.results[0]?.word}” itself. The famous answers rely on leaving the inputs out.`
        : "Stop leaving out the inputs. What comes first now?",
  };
}

function written(terms: Ingredient[]): string {
  return terms.map(({ word, sign }, at) => (sign < 0 ? `− ${word}` : at ? `+ ${word}` : word)).join(" ");
}

function explain({ terms, sum, results }: Solved, { word, cosines }: Ingredient, rule: Rule): Content {
  const { equation, name, num, over, result, separated } = math;
  const score = results.find((found) => found.word === word)?.score;
  const parts = terms.map(({ sign }, at) => ({ sign, cosine: cosines[at] ?? 0 }));
  const signed = parts.flatMap(({ sign, cosine }, at) => [
    sign * cosine < 0 ? "−" : at ? "+" : [],
    num(real(Math.abs(cosine))),
  ]);
  const product = (side: number) => {
    const factors = parts.filter(({ sign }) => sign === side).map(({ cosine }) => num(real((1 + cosine) / 2)));
    return factors.length > 0 ? separated(factors, "×") : num(1);
  };
  const working = rule === "add" ? over(signed, num(real(sum?.length))) : over(product(1), product(-1));
  const row = ({ sign, word }: Ingredient, at: number) =>
    tableRow(html`${sign < 0 ? "−" : "+"} <bdi>${word}</bdi>`, real(cosines[at]));
  const method =
    rule === "add"
      ? "Each word is scaled to length 1 first. " +
        "The cosine with their sum is the sum of the cosines, over the sum’s length."
      : "Each cosine c becomes (1 + c)/2. Multiplying stops one large cosine from deciding alone.";
  return html`<h3>How ${target(word)} gets ${real(score)}</h3>
    <table class="numbers">
      <thead><tr><th>word</th><th>cosine with ${target(word)}</th></tr></thead>
      <tbody>${terms.map(row)}</tbody>
    </table>
    ${equation(name("score"), working, result(real(score, 4)))}
    <p class="muted">${method}</p>`;
}
