// The ELMo-style model reading one sentence: forwards, backwards, and the two joined.

import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import type { OneWay, ReadWord } from "../../generated/engine/engine.js";
import { clamp } from "../../project/fields.ts";
import { useBeats } from "../../ui/beats.ts";
import { iconButton, rangeInput } from "../../ui/controls.ts";
import { percent, roundedAs } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { tableForm } from "../../ui/table-form.ts";
import type { Content, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { useOneSentence } from "./examples.ts";
import { STATE } from "./manifest.ts";
import { memoryWorking } from "./memory.ts";
import { failedSlot, UNKNOWN } from "./readers.ts";
import { largestOf, strip } from "./strip.ts";
import { type Desk, withoutSentences } from "./studies.ts";

export type Direction = "forward" | "backward";

/** Of a longer sentence, the words around the chosen one are drawn. */
const MOST_WORDS = 8;
const CELLS = 8;
const GUESSES = 3;

const ONWARDS = html`<svg viewBox="0 0 7 9" aria-hidden="true"><path d="M1 0l5 4.5L1 9z" /></svg>`;
const NO_GUESS = html`<div class="guess"></div>`;
const LSTM = "Long short-term memory: at each word, gates decide what its memory keeps, lets in and lets out.";
const HOW_IT_DIFFERS = html`<p>Like ELMo, it has two ${why("LSTM", LSTM)} layers each way. But it is tiny, stores
  a vector for each word where ELMo reads the word’s letters, and shows its top layer where ELMo mixes them all.</p>`;

const named = (word: string) => (word === UNKNOWN ? "some rare word" : `“${word}”`);
const bestGuess = (side: OneWay | undefined) => side?.real && side.guesses.find(({ word }) => word !== UNKNOWN);

function guess(word: ReadWord, direction: Direction): Content {
  const side = word[direction];
  const best = bestGuess(side);
  // It has never been asked what lies beyond the end of a sentence.
  if (!side?.real || !best) return NO_GUESS;
  const list = side.guesses.map(({ word, score }) => `${named(word)} ${percent(score)}`).join(", ");
  const truth = ` The real one is ${named(side.real.word)}, which got ${percent(side.real.score)}.`;
  const reason = `A softmax turns this memory into a probability for every word. The likeliest to come
    ${direction === "forward" ? "after" : "before"} “${word.text}”: ${list}.${truth}`;
  const chance = roundedAs(best.score, best.score > 0.99 ? ">99%" : percent(best.score));
  return html`<div class="guess"><bdi>${best.word}?</bdi>
    <span>${why(chance, reason)}${best.word === side.real.word && " ✓"}</span></div>`;
}

export function reading(desk: Desk): Screen {
  const { context, examples } = desk;
  const { word } = examples;
  const [state, update] = context.state(STATE);
  const [sentence, sentenceChoice] = useOneSentence(context, examples);
  const { elmo, note } = examples.learner();
  const units = elmo?.settings.dimensions ?? 1;
  const unit = Math.min(state.unit, units) - 1;
  const asked = elmo?.attempt("readBothWays", sentence ? { sentence, word, count: GUESSES, unit } : undefined);
  const read = asked?.value;
  const beats = useBeats(context, ["Forwards", "Backwards", "Joined"]);
  const [replays, setReplays] = context.transient("replays", 0);
  const [picked, pick] = context.field(PICKED_NUMBER);
  const words = read?.words ?? [];
  const chosen = clamp(picked ?? read?.at ?? 0, 0, words.length - 1);
  const first = clamp(chosen - MOST_WORDS / 2, 0, Math.max(0, words.length - MOST_WORDS));
  const drawn = words.slice(first, first + MOST_WORDS);
  const memory = (word: ReadWord | undefined, direction: Direction) => word?.[direction]?.state.slice(0, CELLS) ?? [];
  const largest = largestOf(drawn.flatMap((word) => [...memory(word, "forward"), ...memory(word, "backward")]));
  const name = target(words[chosen]?.text ?? word);

  const step = (word: ReadWord, place: number) => {
    const lane = (direction: Direction, turn: number) => {
      const isUnread = direction === "backward" && beats.at === 1;
      const held =
        word[direction] && !isUnread ? strip(memory(word, direction), largest) : html`<div class="strip"></div>`;
      const parts = direction === "forward" ? [held, ONWARDS] : [ONWARDS, held];
      return html`<div class="lane ${direction}" style=${styleMap({ "--turn": turn })}>
        <div class="memory ${isUnread ? "unread" : ""}">${parts}</div>
        ${isUnread || beats.at === 3 ? NO_GUESS : guess(word, direction)}</div>`;
    };
    const at = first + place;
    const isKnown = word.readAs !== undefined && word.readAs !== UNKNOWN;
    return html`<div class="step ${at === chosen ? "chosen" : ""}"
      style=${styleMap({ "--letters": word.text.length })}>${lane("forward", place)}
      <button class="${at === chosen ? "target" : ""} ${isKnown ? "" : "unknown"}" aria-pressed=${at === chosen}
        title=${isKnown ? word.text : `“${word.text}” is not among the model’s words`}
        @click=${() => pick(at)}>${place === 0 && at > 0 && "…"}<bdi>${word.text}</bdi>${
          place === drawn.length - 1 && at < words.length - 1 && "…"
        }</button>
      ${lane("backward", drawn.length - 1 - place)}</div>`;
  };
  const half = (direction: Direction) =>
    html`<div class=${direction}>${strip(memory(words[chosen], direction), largest)}</div>`;
  const joined = html`<div class="joined"><span>${name} here =</span>${half("forward")}${half("backward")}</div>`;
  const rows = () => [
    ["word", "next word’s guess", "its probability", "previous word’s guess", "its probability"],
    ...words.map(({ text, forward, backward }) => [
      text,
      ...[forward, backward].flatMap((side) => [bestGuess(side)?.word ?? "none", bestGuess(side)?.score ?? "none"]),
    ]),
  ];
  const some = units > CELLS ? `, of which ${CELLS} are drawn` : "";
  const shades = `Each box is a memory of ${units} numbers${some}: blue above 0, red below.`;
  const picture = html`<div class="figure">${tableForm("Each word’s guesses", rows)}
    ${keyed(
      `${sentence} ${beats.at} ${replays}`,
      html`<div class="reading beat-${beats.at}"><p class="way forward">Forwards <span>→</span></p>
        <div class="steps">${drawn.map(step)}</div>${beats.at === 3 && words[chosen]?.forward && joined}
        <p class="way backward"><span>←</span> Backwards</p></div>`,
    )}</div>`;
  const lack = asked?.error
    ? failedSlot(context, asked.error, examples.remedy)
    : !sentence && withoutSentences(desk).slot;
  const takeaways = [
    "One network reads left to right. From its memory of the words so far, it guesses the next.",
    "A second network reads right to left, and guesses the word before.",
    html`The vector of ${name} is its two memories, joined. So it depends on the whole sentence.`,
  ];
  const unitSlider = rangeInput("Number", unit + 1, { min: 1, max: units }, (unit) => update({ unit }));
  return {
    question: "How does an ELMo-style model read?",
    sentence: `It has finished training, and reads a word at a time. ${shades}`,
    controls: [
      sentenceChoice,
      beats.at < 3 && { name: "play", content: iconButton("play", "Read again", () => setReplays(replays + 1)) },
    ],
    more: [{ name: STATE.unit.attribute, content: unitSlider }],
    main: lack || (read && [picture, note()]),
    beats,
    takeaway: read && takeaways[beats.at - 1],
    explain: [HOW_IT_DIFFERS, read && memoryWorking(read, chosen, beats.at === 2 ? "backward" : "forward", unit)],
    tryThis: "Choose another sentence. Where the first words are the same, so are the forward memories.",
  };
}
