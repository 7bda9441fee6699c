// One training step as a guess, an error and a nudge.

import { styleMap } from "lit/directives/style-map.js";
import type { Fragment, Guessed, NudgeExample, NudgeExamples, TellingStep } from "../../generated/engine/engine.js";
import { useBeats } from "../../ui/beats.ts";
import { amount, counted, percent, real, roundedAs, times } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, excerpt, type Role, target } from "../../ui/words.ts";
import { abilitiesOf, modelOf } from "../shared/models.ts";
import { wordPicker } from "../shared/settings.ts";
import { STATE } from "./manifest.ts";
import { degrees, magnification, type Named, nudgeArrows } from "./nudge-arrows.ts";

const BEATS = ["Guess", "Error", "Nudge"];
const [GUESS, ERROR, NUDGE] = [1, 2, 3];

/** The steps that the engine chose for the word, and the one of them that is on show. */
export function useExample(context: Context, isWanted = true): { found?: NudgeExamples; example?: NudgeExample } {
  const found = context.use("nudges", isWanted ? { word: context.word } : undefined);
  const [at] = context.field(STATE.example);
  return { found, example: found?.examples[(at - 1) % found.examples.length] };
}

export function nudge(context: Context): Screen {
  const { word, settings } = context;
  const { found, example } = useExample(context);
  const [state, update] = context.state(STATE);
  const beats = useBeats(context, BEATS);
  const fillsGap = abilitiesOf(settings).predicts === "centre";
  const count = found?.examples.length ?? 0;
  const another = html`<button class="button" ?disabled=${count < 2}
    @click=${() => update({ example: (state.example % count) + 1 }, { beat: undefined })}>Another step</button>`;
  const game = fillsGap ? "guess a hidden word from its neighbours" : "guess which words are neighbours";
  const frame = {
    question: `How does ${modelOf(settings).label.replace(/^Skip/, "skip")} learn?`,
    sentence: `Every word starts as a random arrow. The arrows improve by playing a game: ${game}.`,
    controls: [wordPicker(context), { name: "example", content: another }],
  };
  if (!example) return { ...frame, main: found && noExample(word, found) };

  const step = example.telling;
  const names: [Named, Named, Named] = [
    fillsGap ? { name: neighboursOf(example), role: "context" } : { name: word, role: "target" },
    { name: step.real.word, role: fillsGap ? "target" : "context" },
    { name: step.random.word, role: "random" },
  ];
  const roleOf = ({ position = -1 }: Fragment): Role =>
    position === step.wordAt ? "target" : step.neighboursAt.includes(position) ? "context" : undefined;
  // Without a position, that tab opens on this same step.
  const showNumbers = () => update({ steps: undefined, input: undefined }, { step: "step" });
  const scene = { step, names, beat: beats.at, fillsGap };
  return {
    ...frame,
    beats,
    main: html`<div class="nudge">
      <p class="sentence">${excerpt(example.excerpt, roleOf)}</p>
      ${nudgeArrows(step, names, beats.at === NUDGE)}
      <div class="guesses">${guess(scene, true)}${guess(scene, false)}</div>
      <p class="legend">${legend(scene, context)}
        ${context.canFollow({ step: "step" }) && html`<button class="link" @click=${showNumbers}>Show the numbers</button>`}</p>
    </div>`,
    takeaway: takeaway(scene),
  };
}

function neighboursOf({ excerpt, telling: { neighboursAt } }: NudgeExample): string {
  const words = excerpt.fragments.filter(({ position = -1 }) => neighboursAt.includes(position));
  return words.length > 3 ? "the neighbours" : words.map(({ word }) => word).join(" + ");
}

function noExample(word: string, { searched, stoppedEarly }: NudgeExamples): Content {
  if (stoppedEarly) return html`<p class="failure" role="alert">${stoppedEarly}</p>`;
  return html`<div class="failure"><p>No clear step for ${target(word)} was found in ${counted(searched, "step")} of
    training. That takes a wrong guess about a real neighbour, and another about a random word from elsewhere in the
    text.</p><p class="muted">Try another word, or a longer text.</p></div>`;
}

interface Scene {
  step: TellingStep;
  names: [Named, Named, Named];
  beat: number;
  /** The neighbours guess the word, rather than the word a neighbour. */
  fillsGap: boolean;
}

const named = ({ name, role }: Named) => html`<bdi class=${role}>${name}</bdi>`;

/** Before and after, with a decimal place if whole numbers would hide the change. */
function percents({ guesses }: Guessed): string[] {
  const isSmall = Math.abs(guesses[1] - guesses[0]) < 0.01;
  return guesses.map((share) => (isSmall ? roundedAs(share, `${(100 * share).toFixed(1)}%`) : percent(share)));
}

function guess({ step, names, beat, fillsGap }: Scene, isReal: boolean): Content {
  const guessed = isReal ? step.real : step.random;
  const name = names[isReal ? 1 : 2];
  const truth = Number(isReal);
  const share = guessed.guesses[beat === NUDGE ? 1 : 0];
  const figure = (when: 0 | 1) =>
    why(
      percents(guessed)[when],
      `${when ? "After" : "Before"} the nudge, the two arrows are ${degrees(guessed.angles[when])} apart and ` +
        `${real(step.guesser.lengths[when], 3)} and ${real(guessed.arrow.lengths[when], 3)} long. ` +
        `Length × length × the cosine of the angle gives a score of ${real(guessed.scores[when], 3)}. ` +
        `A score of 0 is a guess of 50%, 1 is 73%, and −1 is 27%. “Show the numbers” has the formula.`,
    );
  const elsewhere =
    step.meetingsElsewhere > 0 && !fillsGap
      ? ` Elsewhere they do meet, ${times(step.meetingsElsewhere)}, and those steps pull them together.`
      : "";
  const truthFigure = why(
    percent(truth),
    isReal
      ? "The text is the teacher. These words really are together here, so the right answer is yes: 100%."
      : `“${name.name}” was drawn by lot from the whole text and is not here, so the right answer is no: 0%.${elsewhere}`,
  );
  const subject = isReal ? named(name) : html`the random word ${named(name)}`;
  const question = html`Is ${subject} ${fillsGap ? "the hidden word" : "a neighbour"}?`;
  const verdict = isReal
    ? ["", "Yes, so the guess is too low", "Pulled together: the guess rises"]
    : ["", `${elsewhere ? "Elsewhere but not here" : "No"}, so the guess is too high`, "Pushed apart: the guess falls"];
  const span = (from: number, to: number) =>
    styleMap({ left: `${100 * Math.min(from, to)}%`, width: `${100 * Math.abs(to - from)}%` });
  return html`<section class="guess" data-truth=${truth}>
    <h3>${question}</h3>
    <div class="meter ${name.role}" aria-hidden="true">
      <i class="share" style=${span(0, share)}></i>
      ${beat >= ERROR && html`<i class="error" style=${span(share, truth)}></i><i class="truth"></i>`}
      ${beat === NUDGE && html`<i class="was" style=${styleMap({ left: `${100 * guessed.guesses[0]}%` })}></i>`}
    </div>
    <p class="figures"><span>guess ${figure(0)}${beat === NUDGE && html` → <strong>${figure(1)}</strong>`}</span>
      ${beat >= ERROR && html`<span>truth ${truthFigure}</span>`}</p>
    <p class="verdict">${verdict[beat - 1]}</p>
  </section>`;
}

function legend({ step, names, beat, fillsGap }: Scene, { settings }: Context): Content {
  const factor = magnification(step);
  const madeOf = fillsGap
    ? " The guessing arrow is the average of the neighbours’ own."
    : settings.subwords
      ? " The guessing arrow is the average of those for the word and its pieces."
      : "";
  const others =
    step.otherGuesses > 0 ? ` This step made ${counted(step.otherGuesses, "more guess", "more guesses")}.` : "";
  const about = why(
    `Step ${amount(step.step)}`,
    `A real step of this run, chosen because it is a clear one.${others} Each arrow is a list of ` +
      `${counted(settings.dimensions, "number")}. Their lengths, and their angles with “${names[0].name}”, are drawn ` +
      `as they are; the angle between the other two is not. Every word has two arrows: one to guess with (its input ` +
      `vector, which is kept) and one to be guessed by (its output vector).${madeOf}`,
  );
  const enlarged = why(
    `${factor} times`,
    `The angles really go from ${step.real.angles.map(degrees).join(" to ")} for “${names[1].name}”, and from ` +
      `${step.random.angles.map(degrees).join(" to ")} for “${names[2].name}”. The guesses are not enlarged.`,
  );
  const size = factor > 1 ? html`The nudge is drawn ${enlarged} its real size.` : "Drawn at its real size.";
  const key = beat < NUDGE ? "An arrow above the dotted line gets a guess over 50%." : html`Dashed: before. ${size}`;
  return html`<span>${about}. ${key}</span>`;
}

function takeaway({ step, names, beat, fillsGap }: Scene): Content {
  const [guesser, neighbour, random] = names.map(named);
  if (beat === GUESS) {
    const [closer, further] = step.real.angles[0] < step.random.angles[0] ? [neighbour, random] : [random, neighbour];
    return html`Each word’s arrow began at random. Arrows that agree give a high guess.
      ${closer} agrees more with ${guesser} than ${further} does.`;
  }
  if (beat === ERROR) {
    const was = fillsGap
      ? html`${target(step.real.word)} was the hidden word`
      : html`${contextWord(step.real.word)} was there`;
    return html`The text has the answer: ${was}, and ${random} was not. The stripes are the error.`;
  }
  const really = magnification(step) > 1 && ", by less than is drawn";
  return html`${guesser} is pulled towards ${neighbour} and pushed from ${random}${really}. Words with the same
    neighbours get the same pulls, so they end up alike.`;
}
