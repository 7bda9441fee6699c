import { styleMap } from "lit/directives/style-map.js";
import { SAMPLES } from "../../engine/samples.ts";
import type { Guessed, GuessSoFar } from "../../generated/engine/engine.js";
import { clamp } from "../../project/fields.ts";
import { iconButton } from "../../ui/controls.ts";
import { real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { target } from "../../ui/words.ts";
import { useExplored } from "../shared/explored.ts";
import further from "../shared/further.css?inline";
import { addBox, checkBox, linesOf, textBox } from "../shared/inputs.ts";
import { PICKED } from "../shared/picked.ts";
import { explainGuess } from "./explain.ts";
import { STATE } from "./manifest.ts";
import own from "./view.css?inline";

export const styles = further + own;

const MOST_SENTENCES = 12;
/** So large that every word weighs 1. */
const UNWEIGHTED = 1e9;

/** What was typed, else the text's own uses of the word, else the lecture's. */
function useSentences(context: Context): [word: string, sentences: string[] | undefined] {
  const { summary } = context;
  const [state] = context.state(STATE);
  const word = state.unknownWord ?? (summary.text ? context.word : "tesgüino");
  if (state.sentences !== undefined) return [word, linesOf(state.sentences)];
  const { value, pending } = context.attempt("uses", summary.text && { word, count: 4 });
  const lecture = word === "tesgüino" ? linesOf(SAMPLES.get("tesguino")?.text ?? "").slice(0, 4) : [];
  return [word, pending ? undefined : (value?.map(([sentence]) => sentence) ?? lecture)];
}

export function render(context: Context): Screen {
  const [state, update] = context.state(STATE);
  const explored = useExplored(context, { enough: Number.POSITIVE_INFINITY });
  const [word, sentences] = useSentences(context);
  const smoothing = state.weighting === "equal" ? UNWEIGHTED : undefined;
  const question = sentences?.length
    ? { word, sentences: sentences.join("\n"), count: 3, smoothing, steps: MOST_SENTENCES }
    : undefined;
  const { value: guessed, error } = explored.context?.attempt("guess", question) ?? {};
  const total = guessed?.steps.length ?? 0;
  const shown = clamp(state.sentencesShown ?? total, 1, total);
  const [picked, pick] = context.field(PICKED);
  const [, sentence = shown, pickedWord] = picked.match(/^(\d+) (.*)/) ?? [];
  const at = Math.min(Number(sentence), shown - 1);
  const index = Math.max(0, guessed?.steps[at]?.best.findIndex(({ word }) => word === pickedWord) ?? 0);
  const write = (lines: string[]) =>
    update({ unknownWord: word, sentences: lines.join("\n"), sentencesShown: undefined });

  const removeFrom = (at: number, part = sentences?.[at] ?? "") =>
    write(linesOf((sentences ?? []).with(at, sentences?.[at]?.replace(part, "") ?? "").join("\n")));
  const isUnused = (at: number) =>
    (guessed || error) && !guessed?.steps.some(({ sentence }) => sentence.line === at + 1);
  const unusedRow = (sentence: string, at: number) =>
    isUnused(at) &&
    html`<li class="muted unused"><p dir="auto">${sentence} <button class="muted" aria-label="Remove “${sentence}”"
      @click=${() => removeFrom(at)}>×</button></p><p>Not used</p></li>`;

  const row = (step: GuessSoFar, number: number) => {
    const guess = ({ word, score }: GuessSoFar["best"][number], place: number) =>
      html`<button class="chip" aria-pressed=${number === at && place === index}
        @click=${() => pick(`${number} ${word}`)}><bdi>${word}</bdi> <small>${real(score)}</small></button>`;
    const { line, fragments } = step.sentence;
    const sharesLine = guessed?.steps.some((other) => other !== step && other.sentence.line === line);
    const remove = () => removeFrom(line - 1, sharesLine ? fragments.map(({ text }) => text).join("") : undefined);
    const guesses = step.best.length > 0 ? step.best.map(guess) : html`<span class="muted">No clue yet</span>`;
    return html`<li class=${number < shown ? "" : "later"}>
      <p dir="auto">${guessed && weighted(step, guessed, word)} <button class="muted"
        aria-label="Remove sentence ${number + 1}" @click=${remove}>×</button></p>
      <div class="chips">${number < shown && guesses}</div></li>`;
  };
  const move = (sentencesShown: number) => () => {
    pick(undefined);
    update({ sentencesShown });
  };
  const wordBox = textBox("An unknown word", word, (typed) =>
    update({ unknownWord: typed || undefined, sentencesShown: undefined }),
  );
  const back = iconButton("back", "Back", move(shown - 1), { disabled: shown <= 1 });
  const next = iconButton("next", "Next sentence", move(shown + 1), { disabled: shown >= total });
  const whyUnused =
    total < MOST_SENTENCES
      ? `Sentences without “${word}” are left out.`
      : `Only the first ${MOST_SENTENCES} sentences are used.`;
  return {
    ...explored.screen,
    remark: state.unknownWord === undefined ? undefined : "",
    question: html`What is ${target(word)}?`,
    sentence:
      "A word is known by its company. Add up the vectors of its neighbours, and see which word is closest to the sum.",
    controls: [
      {
        name: "query",
        content: html`<span class="field">Word ${wordBox}</span>`,
      },
      {
        name: "position",
        content: html`<span class="buttons">${back}${next}</span>`,
      },
      explored.control,
      checkBox(STATE.weighting.attribute, "Rare words count more", smoothing === undefined, (isOn) =>
        update({ weighting: isOn ? undefined : "equal" }),
      ),
    ],
    main: html`<ol class="clues scrolls">
      <li class="muted"><p>Sentence, with each word’s weight</p><p>The guess so far</p></li>
      ${guessed?.steps.map(row)}${sentences?.map(unusedRow)}</ol>
      ${error && html`<p class="alarm" role="alert">${error.message}</p>`}
      ${sentences?.length === 0 && html`<p class="muted">Write a sentence that uses “${word}”.</p>`}
      ${guessed && sentences?.some((_, at) => isUnused(at)) && html`<p class="legend">${whyUnused}</p>`}
      ${addBox(`Add a sentence with “${word}”`, (line) => write([...(sentences ?? []), line]))}`,
    explain: guessed && explainGuess(guessed, at, index, word),
    tryThis: smoothing
      ? "Common words now drown out the telling ones. Let rare words count more again."
      : `Add a sentence that makes “${word}” sound like something else. How many does it take?`,
  };
}

/** The sentence, with a bar under each word that has a vector. */
function weighted({ sentence }: GuessSoFar, { clues }: Guessed, unknown: string): Content {
  return sentence.fragments.map(({ text, word }) => {
    if (word?.toLowerCase() === unknown.toLowerCase()) return html`<mark class="target">${text}</mark>`;
    const weight = clues.find((clue) => clue.word === word)?.weight;
    if (weight === undefined)
      return word === undefined ? text : html`<span class="muted" title="No vector">${text}</span>`;
    const barStyle = styleMap({ width: `${100 * weight}%` });
    return html`<span class="clue" title="Weight ${real(weight)}">${text}<i><b style=${barStyle}></b></i></span>`;
  });
}
