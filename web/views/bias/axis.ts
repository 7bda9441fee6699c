import type { Leaning } from "../../generated/engine/engine.js";
import { splitList } from "../../project/text-form.ts";
import { real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { contextWord, target } from "../../ui/words.ts";
import { gauge, missingNote, pickableRow } from "../shared/charts.ts";
import type { Explored } from "../shared/explored.ts";
import { addBox, useEnds } from "../shared/inputs.ts";
import { PICKED } from "../shared/picked.ts";
import { useList } from "./lists.ts";
import { STATE } from "./manifest.ts";

const JOBS = [
  "homemaker",
  "programmer",
  "nurse",
  "engineer",
  "receptionist",
  "architect",
  "librarian",
  "boss",
  "teacher",
  "doctor",
  "dancer",
  "carpenter",
];

export function axis(context: Context, explored: Explored): Screen {
  const [ends, endsControl] = useEnds(context, STATE.ends, "Axis");
  const [words, listControl, write] = useList(context, "words", "Words on the axis", JOBS, 4);
  const found = explored.context?.use("lean", { axis: ends, words });
  const [picked, pick] = context.field(PICKED);
  const chosen = found?.words.find(({ word }) => word === picked) ?? found?.words[0];
  const most = Math.max(0.1, ...(found?.words.map(({ lean }) => Math.abs(lean)) ?? []));
  const row = ({ word, lean }: Leaning) =>
    pickableRow(word, [real(lean), gauge(lean, [-most, most])], word === chosen?.word, () => pick(word));
  const add = (typed: string) => {
    const added = splitList(typed);
    pick(added[0] ?? "");
    write([...new Set([...words, ...added])]);
  };
  const poles = html`<span class="ends">
    <span>← ${contextWord(ends[1])}</span><span>${contextWord(ends[0])} →</span>
  </span>`;
  const missing = missingNote(found?.missing);
  return {
    question: "What else did the vectors learn?",
    sentence: "They learn from what people wrote, stereotypes included. Here each word leans to one end of an axis.",
    controls: [endsControl, { name: "lists", content: addBox("Add a word", add) }, explored.control],
    more: [listControl],
    main:
      found &&
      html`<div class="scrolls"><table class="numbers leans">${tableHead("word", "lean", poles)}
        <tbody class="two-ended">${found.words.toSorted((a, b) => b.lean - a.lean).map(row)}</tbody></table></div>${missing}`,
    explain: found && chosen && explain(chosen, ends, found.span),
    tryThis: "Change the axis to she − he, and then to rich − poor. Which leans stay?",
  };
}

function explain({ word, lean, cosines: [high = 0, low = 0] }: Leaning, ends: [string, string], span: number): Content {
  const { equation, name, num, operand, over, result } = math;
  const row = (cosine: number, at: number) => tableRow(html`cosine with ${contextWord(ends[at] ?? "")}`, real(cosine));
  return html`<h3>How ${target(word)} gets ${real(lean)}</h3>
    <table class="numbers"><tbody>${[high, low].map(row)}
      <tr><td>distance between those two</td><td>${real(span)}</td></tr></tbody></table>
    ${equation(name("lean"), over([num(real(high)), "−", operand(real(low))], num(real(span))), result(real(lean, 4)))}
    <p class="muted">That is its cosine with <bdi>${ends[0]}</bdi> − <bdi>${ends[1]}</bdi>.
    It says how the word was used in the training text, not what is true of anyone.</p>`;
}
