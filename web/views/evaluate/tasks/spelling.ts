import { canLoad } from "../../../engine/data.ts";
import type { JobOptions } from "../../../engine/protocol.ts";
import type { Attempt, Corrections } from "../../../generated/engine/engine.js";
import { useBeats } from "../../../ui/beats.ts";
import { setting } from "../../../ui/controls.ts";
import { amount, counted, percent } from "../../../ui/format.ts";
import { html } from "../../../ui/html.ts";
import { listing } from "../../../ui/listing.ts";
import { tableHead, tableRow } from "../../../ui/table.ts";
import type { Content, Context, Rows, Screen } from "../../../ui/view.ts";
import { pickableRow } from "../../shared/charts.ts";
import { failureNote } from "../../shared/failure.ts";
import { textBox } from "../../shared/inputs.ts";
import { PICKED_NUMBER } from "../../shared/picked.ts";
import { STATE } from "../manifest.ts";
import { advice, candidates, weighing, wordChoice } from "./candidates.ts";
import { obstacle, type Race, type Runner, useRace } from "./race.ts";
import { type Line, linesOf, mistakesHeading, type Panel, SHARES, scoreRows, scores, verdict } from "./scores.ts";

const LISTED = 50;
/** With fewer planted errors, the intervals are over ten points wide, and the weights of the evidence are shaky. */
const FEW = 100;
const KINDS = ["non-word", "swapped word", "untouched word"];
const BASELINES: [string, string][] = [
  ["Commonest", "The commonest word within one slip, which may be the typed word itself. Failing that, within two."],
  ["No context", "The same corrector, with only spelling and frequency to go on."],
  ["tf-idf", "The same corrector, where a word’s vector is its tf-idf in each document."],
];
const FRAME = {
  question: "Which word did the writer mean?",
  sentence:
    "Spelling finds the candidates. Each is then weighed by its pieces, by how common it is, and by how " +
    "near its vector is to the words around it.",
  tryThis: "Open a book of your own. The confusions come from its vocabulary, in any language.",
};

export function spelling(context: Context): Screen {
  if (!context.summary.text)
    return {
      ...FRAME,
      main: needsMore(context, "This needs running text, which a table or a file of vectors does not have."),
    };
  const [{ sentence = "", questionNumber }, update] = context.state(STATE);
  const [picked, pick] = context.field(PICKED_NUMBER);
  const race = useRace(context, "spelling", { count: LISTED, sentence: "" });
  const { tfidf, shown } = race;
  const task = tfidf.answer;
  const beats = useBeats(context, ["One word", "Scores", "Mistakes"]);
  const commit = (typed: string) => update({ sentence: typed || undefined, picked: undefined });
  const box = { name: "query", content: textBox("Type a sentence with a mistake", sentence, commit, "wide sentence") };
  const frame = {
    ...FRAME,
    pinned: race.pinned,
    remark: "",
    controls: [beats.at === 1 && box, beats.at === 2 ? setting(context, "seed") : race.control],
  };
  if (race.invitation) return { ...frame, main: race.invitation };
  if (tfidf.error?.code === "unsupported") return { ...frame, main: needsMore(context, tfidf.error.message) };
  const caveat = task && smallness(context, task);
  if (beats.at === 2) {
    const panels = [panelOf(race, 0), panelOf(race, 1)].filter((_, at) => task?.sizes[at] !== 0);
    const judged = panels.at(-1);
    const items = task?.sizes[1] ? "real words" : "non-words";
    return {
      ...frame,
      beats,
      main: [caveat, scores(context, panels)],
      takeaway:
        task && judged && (race.isRunning ? "Each score appears as its space is built again." : verdict(judged, items)),
      explain: task ? fairness(race, task) : race.choice,
      data: task && { label: "Scores", rows: () => scoreRows([0, 1, 2, 3].map((at) => panelOf(race, at))) },
      tryThis: "Why does the context matter so much more for real words than for non-words?",
    };
  }
  const mistakes = shown.answer?.listed.filter(({ right, guess }) => right !== guess) ?? [];
  const mistake = beats.at === 3 ? (mistakes[questionNumber - 1] ?? mistakes[0]) : undefined;
  const isTyped = beats.at === 1 && sentence !== "";
  const [allCandidates, showAll] = context.transient("all candidates", false);
  const asked = isTyped ? { sentence, chosen: picked } : mistake && { chosen: mistake.trial };
  const detail = asked || allCandidates ? shown.attempt({ ...asked, allCandidates, count: 0 }, "doubt") : undefined;
  const doubt = (detail ? detail.value : shown.answer)?.doubt;
  return {
    ...frame,
    beats,
    controls: [beats.at === 1 && box, isTyped && doubt !== undefined && wordChoice(doubt, pick), race.control],
    main:
      failureNote(context, obstacle(race) ?? detail?.error) ??
      (doubt && [caveat, candidates(doubt, isTyped ? pick : undefined, [allCandidates, showAll])]),
    takeaway: doubt && [beats.at === 3 && !mistake && `${shown.label} makes no mistakes here. `, advice(doubt)],
    explain: [
      shown.answer &&
        mistake &&
        mistakeList(shown.answer, mistakes, mistake, (at) => update({ questionNumber: at + 1 })),
      doubt && weighing(doubt),
    ],
    data: shown.answer && { label: `Every correction of ${shown.label}`, pages: (job) => corrections(shown, job) },
    tryThis:
      "Vectors follow the topic, and ignore the order of words. Which do they tell apart better: peace and piece, or then and than?",
  };
}

function toSample(context: Context, kind: string): Content {
  const open = () => context.setSource({ sample: "state-of-the-union" });
  const isOffered =
    canLoad("state-of-the-union") &&
    context.source.sampleId !== "state-of-the-union" &&
    context.canFollow({ view: "" });
  return isOffered && html`<button class=${kind} @click=${open}>Try the State of the Union</button>`;
}

function needsMore(context: Context, what: string): Content {
  return html`<div class="failure"><p>${what}</p>${toSample(context, "button")}</div>`;
}

function smallness(context: Context, { sizes: [nonWords = 0, , swapped = 0] }: Corrections): Content {
  return (
    nonWords + swapped < FEW &&
    html`<p class="alarm">This text has room for only ${counted(nonWords + swapped, "planted error")}:
      too few to mean much. ${toSample(context, "link")}</p>`
  );
}

/** `at` is a place among an answer's standings. */
function panelOf({ tfidf, spaces }: Race<"spelling">, at: number): Panel {
  const size = tfidf.answer?.sizes[at] ?? 0;
  const entered = (runner: Runner<"spelling">) => ({ ...runner, standing: runner.answer?.standings[at] });
  const halves = at === 1 ? " Half were swapped for a similar word, and half must be left as they are." : "";
  return {
    title:
      [
        "Non-words put right",
        "Real words judged rightly (half were swapped)",
        "Swapped words put right",
        "Untouched words left alone",
      ][at] ?? "",
    measure: SHARES,
    reason: (value) => `${amount(Math.round(value * size))} of ${amount(size)} are right.${halves}`,
    doubt: "Other sentences of the same sort would give a somewhat different score.",
    lines: linesOf(BASELINES, entered(tfidf), spaces.map(entered)),
  };
}

function fairness(race: Race<"spelling">, { hidden, sizes: [nonWords = 0, , swapped = 0] }: Corrections): Content {
  const untouched = panelOf(race, 3).lines;
  const row = ({ label, estimate }: Line, at: number) =>
    estimate && tableRow(label, percent(estimate.value), percent(untouched[at]?.estimate?.value ?? 0));
  const halves = html`<h3>Real words, half by half</h3><table class="numbers tight">
    ${tableHead("", "swapped: put right", "untouched: left alone")}
    <tbody>${panelOf(race, 2).lines.map(row)}</tbody></table>`;
  return html`<h3>Is it a fair test?</h3>
    <p>${counted(hidden, "sentence")} ${hidden === 1 ? "was" : "were"} set aside, and the text’s own vectors
      were built again from the rest.
      ${counted(nonWords, "word")} got slips that make a non-word, and ${amount(swapped)} got a
      similar word of the text instead. As many were left untouched, so changing nothing gets 50% of the real words.
      The corrector is told where to look.</p>${race.choice}${swapped > 0 && halves}`;
}

function mistakeList(
  { standings, sizes }: Corrections,
  mistakes: Attempt[],
  chosen: Attempt,
  pick: (at: number) => void,
): Content {
  const word = (text: string) => html`<bdi>${text || "nothing"}</bdi>`;
  const row = (mistake: Attempt, at: number) =>
    pickableRow(word(mistake.typed), [word(mistake.right), word(mistake.guess)], mistake === chosen, () => pick(at));
  const wrong = (at: number) => Math.round((sizes[at] ?? 0) * (1 - (standings[at]?.scores.at(-1)?.value ?? 1)));
  return html`${mistakesHeading(mistakes.length, wrong(0) + wrong(1))}
    ${listing({ head: ["typed", "meant", "guess"], items: mistakes, first: 5, noun: "mistake", row })}`;
}

async function* corrections(runner: Runner<"spelling">, job: JobOptions): AsyncIterable<Rows> {
  const [nonWords = 0, words = 0] = runner.answer?.sizes ?? [];
  const { listed } = await runner.fetch({ count: nonWords + words }, job);
  const row = ({ kind, fold, typed, right, guess, share, quoted }: Attempt) => [
    KINDS[kind],
    fold + 1,
    typed,
    right,
    guess,
    share,
    quoted,
  ];
  yield [["kind", "fold", "typed", "meant", "guess", "share of the meant word", "sentence"], ...listed.map(row)];
}
