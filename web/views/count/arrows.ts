// Rows become arrows, and the angle between two of them closes as the contexts that they share are taken in.
import type { Angle, Angles } from "../../generated/engine/engine.js";
import { useBeats } from "../../ui/beats.ts";
import { rangeInput } from "../../ui/controls.ts";
import { counted, real, short } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { contextWord, joined } from "../../ui/words.ts";
import { castOf, cosineFigure, inDegrees, member } from "../shared/cast.ts";
import { countReason } from "../shared/counts.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { wordPicker } from "../shared/settings.ts";
import { heatOf, tile } from "../shared/small-table.ts";
import { arrowPlot } from "./arrow-plot.ts";
import { STATE } from "./manifest.ts";

/** A raw cosine above this for the far word is worth a remark, since weighting is there to mend it. */
const TOO_ALIKE = 0.4;

export function arrows(context: Context): Screen {
  const found = context.use("angles", castOf(context));
  const frame = {
    question: "How alike are two rows?",
    sentence: "Draw each row as an arrow. The more contexts two words share, the smaller the angle between them.",
    controls: [wordPicker(context)],
  };
  if (!found) return { ...frame, main: undefined };
  if (found.words.length < 2 || found.contexts.length < 2)
    return { ...frame, main: html`<p class="failure">An angle takes two words and two contexts. Add some more.</p>` };

  const listed = found.contexts.length;
  // One more than are listed stands for the whole row.
  const most = listed + Number(found.columns > listed);
  const stops = [...new Set([2, Math.min(3, most), listed, most])];
  const nameOf = (count: number) => (count === most ? "Whole rows" : `${count} contexts`);
  const beats = useBeats(context, stops.map(nameOf));
  const [chosen, choose] = context.field(STATE.contexts);
  const taken = Math.min(chosen ?? stops[beats.at - 1] ?? 2, most);
  const angles = found.soFar[taken - 1] ?? found.whole;
  const sliding = { min: 2, max: most, format: (count: number) => (count > listed ? "all" : `${count}`) };
  const working = (other?: string) =>
    taken === most && leadsTo(context, { view: "compare", step: "pair", space: "count", other }, "See the working →");
  const score = (angle: Angle, at: number) => {
    const pair = html`${member(found.words, 0)} and ${member(found.words, at + 1)}`;
    if (angle.degrees === undefined)
      return html`<p>${pair}: <span class="muted">no angle while a row is empty</span></p>`;
    return html`<p>${pair}: ${inDegrees(angle.degrees)}, cosine
      <strong>${cosineFigure(angle, working(found.words[at + 1]))}</strong></p>`;
  };
  return {
    ...frame,
    controls: [
      ...frame.controls,
      most > 2 && { name: "contexts", content: rangeInput("Contexts", taken, sliding, choose) },
    ],
    main: html`<div class="rows-as-arrows">
      <div>${rows(context, found, taken)}<div class="scores">${angles.map(score)}</div>
        <p class="muted aside">The cosine turns an angle into a score: 1 for the same direction, 0 for a right angle.</p></div>
      ${arrowPlot(found, angles, taken === 2)}</div>`,
    takeaway: takeaway(found, taken, most),
    beats,
  };
}

function rows(context: Context, { words, contexts, counts, columns }: Angles, taken: number): Content {
  const heat = heatOf(counts, true);
  const kindOf = (column: number) => (column < taken ? "" : "later");
  const rest = columns > contexts.length;
  const row = (word: string, at: number) => html`<tr><th scope="row">${member(words, at)}</th>
    ${counts[at]?.map((value, column) =>
      tile({
        value,
        heat,
        format: short,
        kind: kindOf(column),
        reason: countReason(context, word, contexts[column] ?? "", value),
      }),
    )}${rest && html`<td class=${kindOf(contexts.length)}>…</td>`}</tr>`;
  const heading = (name: string, column: number) =>
    html`<th class=${kindOf(column)} title=${name}>${contextWord(name)}</th>`;
  const others = html`<th class="muted ${kindOf(contexts.length)}">+${short(columns - contexts.length)}</th>`;
  return html`<table class="tiles"><thead><tr><td></td>${contexts.map(heading)}${rest && others}</tr></thead>
    <tbody>${words.map(row)}</tbody></table>`;
}

function takeaway({ words, contexts, counts, soFar, whole, columns }: Angles, taken: number, most: number): Content {
  const [word, close, far] = [0, 1, 2].map((at) => member(words, at));
  const [near, distant] = soFar[taken - 1] ?? whole;
  if (taken === 2) {
    const [across, up] = contexts.map(contextWord);
    const isRightAngle = near?.cosine === 0;
    return html`Two counts make an arrow: ${across} across, ${up} up.
      ${isRightAngle && html`So far ${word} and ${close} share nothing, and stand at a right angle.`}`;
  }
  if (near?.degrees === undefined) return html`${word} or ${close} has no count yet, so there is no angle.`;
  if (taken === most) {
    const isMisled = (distant?.cosine ?? 0) > TOO_ALIKE;
    return html`With all ${counted(columns, "context")}, ${close} scores ${real(near.cosine)}.
      ${distant?.cosine !== undefined && html`${isMisled ? "But even " : ""}${far} scores ${real(distant.cosine)}`}${
        isMisled ? ": raw counts make too much of common words." : distant?.cosine !== undefined && "."
      }`;
  }
  const before = soFar[1]?.[0]?.degrees;
  const isShared = (_: string, column: number) =>
    column >= 2 && column < taken && counts.slice(0, 2).every((row) => (row[column] ?? 0) > 0);
  const shared = contexts.filter(isShared).map(contextWord);
  const both = shared.length > 0 && html`${word} and ${close} both meet ${joined(shared)}.`;
  if (before === undefined || Math.round(before) === Math.round(near.degrees))
    return html`${both} The angle between ${word} and ${close} is ${inDegrees(near.degrees)}.`;
  const change = near.degrees < before ? "closes" : "opens";
  return html`${both} The angle ${!both && html`between ${word} and ${close}`} ${change} from ${inDegrees(before)} to
    ${inDegrees(near.degrees)}.`;
}
