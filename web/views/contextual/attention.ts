// Where one word looks: BERT both ways, and GPT only back.

import { styleMap } from "lit/directives/style-map.js";
import type { Attention, Kind } from "../../engine/encoder/encoder.ts";
import { clamp } from "../../project/fields.ts";
import { rangeInput } from "../../ui/controls.ts";
import { percent, real, roundedAs } from "../../ui/format.ts";
import { heatColour } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { tableForm } from "../../ui/table-form.ts";
import type { Content, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { marked } from "../shared/marked.ts";
import { PICKED } from "../shared/picked.ts";
import { useOneSentence } from "./examples.ts";
import { STATE } from "./manifest.ts";
import { READERS } from "./readers.ts";
import { type Desk, spelt, withoutSentences } from "./studies.ts";
import { KINDS } from "./transformers.ts";

const LOOKS = { bert: "looks both ways", gpt: "looks only back" };
/** A sentence with more letters than this needs all the width, and has no square beside it. */
const MOST_LETTERS = 44;

/** A word as both models can find it, however each has split the sentence: which use it is, and its spelling. */
function namesOf({ pieces, words }: Attention): string[] {
  const spelling = (word: number) => spelt(pieces.filter((_, at) => words[at] === word));
  const plain = words.map((word) => plainly(spelling(word)));
  return words.map((word, at) => {
    const earlier = new Set(words.filter((other, place) => other < word && plain[place] === plain[at]));
    return `${earlier.size} ${plain[at]}`;
  });
}

/** As BERT spells it, without capitals or accents. */
const plainly = (word: string) =>
  word
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "");

interface Looking {
  kind: Kind;
  found: Attention;
  weights: number[][];
  /** The piece that looks: a word's last, which in GPT is the only one that has seen it all. */
  from: number;
  where: string;
  pick(name: string): void;
}

function lane({ kind, found, weights, from, where, pick }: Looking, isShort: boolean): Content {
  const { pieces } = found;
  const names = namesOf(found);
  const shares = weights[from] ?? [];
  const isMark = (at: number) => at === 0 || (kind === "bert" && at === pieces.length - 1);
  const label = (at: number) => (isMark(at) ? (at ? "end" : "start") : pieces[at]);
  // The marks often take most of it, and would leave the words' bars too short to compare.
  const tallest = Math.max(...shares.filter((_, at) => !isMark(at)), 1e-6);
  const bar = (share: number, at: number) => {
    const isAhead = kind === "gpt" && at > from;
    const reason = `“${label(from)}” scores each piece that it can see by a dot product, and a softmax turns the scores
      into shares that add up to 1. In ${where}, “${label(at)}” gets ${real(share, 4)}.
      ${isMark(at) ? "A head with nothing to look for rests on a mark like this one." : ""}`;
    const number = why(roundedAs(share, real(100 * share, 0)), reason);
    const size = styleMap({ "--share": Math.min(1, share / tallest) });
    return html`<div class="look ${isMark(at) ? "mark" : ""} ${isAhead ? "ahead" : ""}" data-value=${share}>
      <div class="bar">${!isAhead && [number, html`<i class=${share > tallest ? "cut-short" : ""} style=${size}></i>`]}</div>
      <button class="chip ${names[at] === names[from] ? "target" : ""}" aria-pressed=${at === from} ?disabled=${isMark(at)}
        @click=${() => pick(names[at] ?? "")}><bdi>${label(at)}</bdi></button></div>`;
  };
  const shade = (share: number) => styleMap({ background: heatColour(Math.sqrt(share), { largest: 0.8 }) });
  const line = (row: number[], at: number) =>
    html`<div class=${at === from ? "chosen" : ""}>${row.map((share) => html`<i style=${shade(share)}></i>`)}</div>`;
  const square = html`<div class="square" role="img" aria-label="A row for each piece, shaded where it looks">
    ${weights.map(line)}</div>`;
  const rows = () => [["from", ...pieces], ...weights.map((row, at) => [pieces[at], ...row])];
  return html`<div class="figure">${tableForm(`${READERS[kind].label}’s attention`, rows)}
    <div class="looking"><div class="looks">${shares.map(bar)}</div>${isShort && square}</div>
  </div>`;
}

export function attention(desk: Desk): Screen {
  const { context, examples, transformers } = desk;
  const [state, update] = context.state(STATE);
  const [sentence, sentenceChoice] = useOneSentence(context, examples);
  const [picked, pick] = context.field(PICKED);
  const outcomes = KINDS.map((kind) => {
    const ask = (text: string) =>
      transformers.ask(kind, ["attention", text], (model) => model.attention(text), { remedy: examples.remedy });
    return { kind, ...(sentence ? ask(sentence) : {}) };
  });
  const present = outcomes.flatMap(({ value }) => value ?? []);
  const layers = Math.max(1, ...present.map(({ mean }) => mean.length));
  const heads = Math.max(0, ...present.map(({ heads }) => heads[0]?.length ?? 0));
  const lookingOf = (kind: Kind, found: Attention): Looking | undefined => {
    const layer = clamp(state.layer ?? layers, 1, found.mean.length);
    const head = Math.min(state.head, found.heads[0]?.length ?? 0);
    const weights = head ? found.heads[layer - 1]?.[head - 1] : found.mean[layer - 1];
    const names = namesOf(found);
    const wanted = [picked, `0 ${plainly(examples.word)}`].map((name) => names.lastIndexOf(name)).find((at) => at > 0);
    const where = `layer ${layer}, ${head ? `head ${head}` : "as the mean of its heads"}`;
    return weights && { kind, found, weights, from: wanted ?? names.length >> 1, where, pick };
  };
  const lookings = outcomes.map(({ kind, value }) => value && lookingOf(kind, value));
  const isShort = sentence !== undefined && sentence.length <= MOST_LETTERS;
  const section = ({ kind, slot, value }: (typeof outcomes)[number], at: number) => {
    const looking = lookings[at];
    const unnamed = value && html`<p class="slot">This model’s file does not give its attention.</p>`;
    return html`<section><h3>${READERS[kind].label} <span class="muted">${LOOKS[kind]}${looking && " (%)"}</span></h3>
      ${slot ?? (looking ? lane(looking, isShort) : unnamed)}</section>`;
  };
  const gpt = lookings.at(-1);
  const looker = lookings.findLast(Boolean);
  const name = looker?.found.pieces.filter((_, at) => looker.found.words[at] === looker.found.words[looker.from]);
  const subject = target(name ? spelt(name) : examples.word);
  const layerSlider = rangeInput("Layer", clamp(state.layer ?? layers, 1, layers), { min: 1, max: layers }, (layer) =>
    update({ layer }),
  );
  const sliding = { max: heads, format: (head: number) => (head ? `${head}` : "all") };
  const headSlider = rangeInput("Head", Math.min(state.head, heads), sliding, (head) => update({ head }));
  const resting = gpt?.weights[gpt.from]?.[0] ?? 0;
  return {
    question: "Where does a word look?",
    sentence:
      "In each layer of a transformer, a word takes a share of other words’ vectors. " +
      "Those shares are its attention. Select any word.",
    controls: [sentenceChoice, present.length > 0 && { name: "position", content: layerSlider }],
    more: [present.length > 0 && { name: "head", content: headSlider }],
    main: sentence
      ? [
          present.length === 0 && html`<p class="headline">${marked(sentence, examples.word, 0)}</p>`,
          html`<div class="attending">${outcomes.map(section)}</div>`,
        ]
      : withoutSentences(desk).slot,
    takeaway:
      sentence &&
      html`In BERT, ${subject} can use the words after it. GPT hides them, since its job is to guess them.
        ${resting > 0.5 && `It gives ${percent(resting)} to “start”, where unused attention goes.`}`,
    explain: html`<p>A rare word is split into pieces, marked ##, and the bars show where its last piece looks.
        A short sentence also has a square, with a row for each piece.</p>
      <p class="muted">These are the mean of a layer’s heads, which More shows singly. An idle head rests on the start
        or end mark, whose bar is cut short here.</p>`,
    tryThis: "Select the first word, and then the last. How much can each see in GPT?",
  };
}
