// The lecture's two uses of word similarity: finding an answer, and finding a copy.

import { valuesOf } from "../../project/options.ts";
import { percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { tableHead } from "../../ui/table.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { pickableRow } from "../shared/charts.ts";
import { useExplored } from "../shared/explored.ts";
import { failureNote } from "../shared/failure.ts";
import { addBox, linesOf, textArea, textBox } from "../shared/inputs.ts";
import { PICKED } from "../shared/picked.ts";
import { alignmentPicture, explainAlignment } from "./alignment.ts";
import { STATE } from "./manifest.ts";

const CANDIDATES = `The official height of Mount Everest is 29029 feet
Everest is named after a British surveyor
Mt. Rainier is a volcano near Seattle
The tall ship sailed into the harbor`;
const ORIGINAL = "Large computers can quickly perform many difficult tasks, but they are expensive to buy.";
const REWORDED = "Big machines rapidly carry out numerous tough jobs, though they are costly to purchase.";

const share = (overlap: number | undefined) => (overlap === undefined ? "undefined" : percent(overlap));

export function answers(context: Context): Screen {
  const explored = useExplored(context);
  const [{ query: passage = "How tall is Mt. Everest?", passages = CANDIDATES }, update] = context.state(STATE);
  const others = linesOf(passages);
  const { value: aligned = [], error } = explored.context?.attempt("align", { passage, others, bothWays: false }) ?? {};
  const ranked = aligned
    .map((alignment, at) => ({ ...alignment, text: others[at] ?? "" }))
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const [picked, pick] = context.field(PICKED);
  const chosen = ranked.find(({ text }) => text === picked) ?? ranked[0];
  const write = (lines: string[]) => update({ passages: lines.join("\n") });
  const row = ({ text, score, overlap }: { text: string; score?: number; overlap?: number }) => {
    const remove = html`<button class="muted remove" aria-label="Remove “${text}”"
      @click=${() => write(others.filter((other) => other !== text))}>×</button>`;
    const scores = chosen ? [real(score), share(overlap)] : ["", ""];
    return pickableRow(html`<bdi>${text}</bdi>`, [...scores, remove], text === chosen?.text, () => pick(text));
  };
  const rows = (chosen ? ranked : others.map((text) => ({ text }))).map(row);
  const adder = addBox("Add a candidate answer", (line) => write([...others, line]));
  return {
    ...explored.screen,
    remark: "",
    question: "Which sentence answers the question?",
    sentence: "Each word of the question looks for its closest word in the answer. It need not be the same word.",
    query: html`<strong dir="auto">${passage}</strong>`,
    controls: [
      {
        name: "query",
        content: textBox("A question", passage, (query) => update({ query: query || undefined }), "wide"),
      },
      explored.control,
    ],
    main: html`<div class="scrolls candidates"><table class="numbers">
      ${tableHead("candidate", "by vectors", "same words", "")}<tbody>${rows}</tbody></table></div>
      ${adder}${failureNote(context, error)}${chosen && alignmentPicture(chosen, false)}`,
    explain: chosen && explainAlignment(chosen, false),
    tryThis: "Add a wrong answer that uses the right words. What can matching words not see?",
  };
}

export function copying(context: Context): Screen {
  const explored = useExplored(context);
  const [{ query: passage = ORIGINAL, passages: other = REWORDED }, update] = context.state(STATE);
  const latest = valuesOf(STATE, context.latest);
  const { value: [alignment] = [], error } =
    explored.context?.attempt("align", { passage, others: [other], bothWays: true }) ?? {};
  const firstBox = textArea("The first passage", latest.query ?? ORIGINAL, 3, (query) => update({ query }));
  const secondBox = textArea("The second passage", latest.passages ?? REWORDED, 3, (passages) => update({ passages }));
  const verdict =
    alignment &&
    html`<p class="headline"><strong>${real(alignment.score)}</strong> by vectors,
      with <strong>${share(alignment.overlap)}</strong> the same words</p>${alignmentPicture(alignment, true)}`;
  return {
    ...explored.screen,
    remark: "",
    question: "Is one passage a copy of the other?",
    sentence: "Swapping words for synonyms hides a copy from word counts, but not from word vectors.",
    controls: [explored.control],
    main: html`<div class="both">${firstBox}
        ${secondBox}</div>
      ${failureNote(context, error)}${verdict}`,
    explain: alignment && explainAlignment(alignment, true),
    tryThis: "Write about something else in one box. How high does an innocent passage score?",
  };
}
