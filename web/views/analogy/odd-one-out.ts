import { splitList } from "../../project/text-form.ts";
import { real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { target } from "../../ui/words.ts";
import { gauge, pickableRow } from "../shared/charts.ts";
import { type Explored, missingWord } from "../shared/explored.ts";
import { textBox } from "../shared/inputs.ts";
import { PICKED } from "../shared/picked.ts";
import { STATE } from "./manifest.ts";

export function oddOneOut(context: Context, explored: Explored): Screen {
  const [{ group: words }, update] = context.state(STATE);
  const { value: members, error } = explored.context?.attempt("oddOneOut", { words }) ?? {};
  const ranked = members?.toSorted((a, b) => (a.score ?? 2) - (b.score ?? 2));
  const [picked, pick] = context.field(PICKED);
  const chosen = ranked?.find(({ word }) => word === picked) ?? ranked?.[0];
  const others = members?.flatMap((member, at) =>
    member === chosen ? [] : [{ word: member.word, cosine: chosen?.cosines[at] }],
  );
  const commit = (text: string) =>
    update({ group: text ? splitList(text.includes(",") ? text : text.replace(/\s+/g, ",")) : undefined });
  const low = Math.min(0, ranked?.[0]?.score ?? 0);
  const verdict =
    ranked?.[0]?.score === undefined
      ? "Undefined: these are vectors of zeros."
      : html`The odd one out is <strong>${target(ranked[0].word)}</strong>`;
  const rows = ranked?.map((member) =>
    pickableRow(member.word, [real(member.score), gauge(member.score, [low, 1])], member === chosen, () =>
      pick(member.word),
    ),
  );
  return {
    question: "Which word does not belong?",
    sentence: "It is the one whose mean cosine with the others is lowest.",
    controls: [
      { name: "items", content: textBox("Three or more words", words.join(", "), commit, "wide") },
      explored.control,
    ],
    main:
      missingWord(context, explored, error) ??
      (ranked &&
        html`<p class="headline">${verdict}</p>
        <div class="scrolls"><table class="numbers">${tableHead("word", "mean cosine", "")}
        <tbody>${rows}</tbody></table></div>`),
    explain:
      chosen &&
      html`<h3>How ${target(chosen.word)} gets ${real(chosen.score)}</h3>
        <table class="numbers"><thead><tr><th>with</th><th>cosine</th></tr></thead>
        <tbody>${others?.map(({ word, cosine }) => tableRow(html`<bdi>${word}</bdi>`, real(cosine)))}</tbody>
        <tfoot><tr><td>mean</td><td>${real(chosen.score)}</td></tr></tfoot></table>`,
    tryThis: "Try good, great, excellent, bad. Opposites keep the same company: is that enough to fool it?",
  };
}
