// Weighting as a picture: what was seen, what was to be expected, and the order that this puts things in.
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Bar, Surprise } from "../../generated/engine/engine.js";
import { clamp } from "../../project/fields.ts";
import { useBeats } from "../../ui/beats.ts";
import { amount, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { travels } from "../../ui/motion.ts";
import type { Content, Context, Control, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { countReason } from "../shared/counts.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { documentPicker, wordPicker } from "../shared/settings.ts";
import { weightReason } from "../shared/weights.ts";
import { schemeOf } from "./manifest.ts";
import { BY_CHANCE, BY_RARITY, type Telling } from "./surprise-wording.ts";

const [EXPECTED, WEIGHED, SORTED] = [2, 3, 4];

/** `subject` chooses the word or the document. */
export function surprise(context: Context): Screen & { subject: Control } {
  const scheme = schemeOf(context.settings);
  const telling = scheme === "ppmi" ? BY_CHANCE : BY_RARITY;
  const beats = useBeats(context, telling.beats);
  const found = context.use("surprise", { word: context.word, document: context.options.document });
  const hasBars = found !== undefined && found.bars.length > 0;
  return {
    question: telling.question,
    sentence: telling.sentence,
    main: found && (hasBars ? bars(context, found, telling, beats.at) : nothingSeen(found)),
    takeaway: hasBars && telling.takeaway(found, beats.at),
    beats,
    subject: scheme === "ppmi" ? wordPicker(context) : documentPicker(context, found?.subject),
  };
}

function nothingSeen({ subject }: Surprise): Content {
  return html`<p class="failure">Nothing was counted for “<bdi>${subject}</bdi>”. Choose another word.</p>`;
}

const seenOf = ({ derivation: { count, addK } }: Bar) => count + addK;

function bars(context: Context, found: Surprise, telling: Telling, beat: number): Content {
  const { bars: all, contrast } = found;
  const longest = Math.max(...all.flatMap((bar) => [seenOf(bar), bar.chance ?? 0]));
  const heaviest = Math.max(...all.map(({ derivation }) => derivation.value));
  const share = (part: number, whole: number) => `${whole > 0 ? (100 * part) / whole : 0}%`;
  const from = (first: number) => (beat >= first ? "" : "later");
  const stressed = contrast && beat >= WEIGHED ? [all[contrast.common], all[contrast.telling]] : [];

  const row = (bar: Bar) => {
    const { derivation, chance } = bar;
    const cell = telling.cellOf(found, bar);
    const added = derivation.addK > 0 && ` Add-k adds ${amount(derivation.addK)}.`;
    const seen = why(
      amount(seenOf(bar)),
      html`<span>${countReason(context, ...cell, derivation.count)}${added}</span>`,
    );
    const working = leadsTo(context, { step: schemeOf(context.settings), cell }, "See the formula →");
    const markAt = share(beat >= EXPECTED ? (chance ?? 0) : 0, longest);
    const mark = chance !== undefined && html`<b class=${from(EXPECTED)} style=${styleMap({ left: markAt })}></b>`;
    const weight = share(beat >= WEIGHED ? derivation.value : 0, heaviest);
    return html`<tr class=${stressed.includes(bar) ? "stressed" : ""} ${travels()}>
      <th scope="row">${telling.label(bar.label)}</th>
      <td><div class="gauge seen">${seen}<span><i style=${styleMap({ width: share(seenOf(bar), longest) })}></i>${mark}</span>
      </div></td>
      <td class="expected ${from(EXPECTED)}">${telling.expected(found, bar)}</td>
      <td class="factor ${from(WEIGHED)}">${telling.factor(bar)}</td>
      <td class=${from(WEIGHED)}><div class="gauge weight">
        ${why(real(derivation.value), html`<span>${weightReason(derivation)}</span>${working}`)}
        <span><i style=${styleMap({ width: weight })}></i></span></div></td>
    </tr>`;
  };
  const ordered = beat >= SORTED ? all.toSorted((a, b) => b.derivation.value - a.derivation.value) : all;
  const [seen, expected, factor, weight] = telling.headings(found);
  const letters = clamp(Math.max(...all.map(({ label }) => label.length)), 6, 16);
  return html`<table class="surprise ${beat >= WEIGHED ? "weighed" : ""}" style=${styleMap({ "--letters": letters })}>
    <thead><tr><td></td><th>${seen}</th><th class="expected ${from(EXPECTED)}">${expected}</th>
      <th class="factor ${from(WEIGHED)}">${factor}</th><th class=${from(WEIGHED)}>${weight}</th></tr></thead>
    <tbody>${repeat(ordered, ({ label }) => label, row)}</tbody>
  </table>`;
}
