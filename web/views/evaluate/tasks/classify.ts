import type { JobOptions } from "../../../engine/protocol.ts";
import type { Classification, Prediction } from "../../../generated/engine/engine.js";
import { changesOf } from "../../../project/options.ts";
import { useBeats } from "../../../ui/beats.ts";
import { select, setting } from "../../../ui/controls.ts";
import { amount, counted, percent } from "../../../ui/format.ts";
import { html } from "../../../ui/html.ts";
import { listing, sumOf } from "../../../ui/listing.ts";
import { tableRow } from "../../../ui/table.ts";
import type { Content, Context, Control, Rows, Screen } from "../../../ui/view.ts";
import { why } from "../../../ui/why.ts";
import { joined } from "../../../ui/words.ts";
import { pickableRow } from "../../shared/charts.ts";
import { failureNote } from "../../shared/failure.ts";
import { groupByChoice, lackOfGroups, needs, TO_EDITOR, wayOut } from "../../shared/groups.ts";
import { checkBox } from "../../shared/inputs.ts";
import { STATE } from "../manifest.ts";
import { account, documentPicture, labelOf, outcome, ratingsOf } from "./document.ts";
import { finished, obstacle, type Race, type Runner, useRace } from "./race.ts";
import { linesOf, mistakesHeading, type Panel, SHARES, scoreRows, scores, verdict } from "./scores.ts";

const LISTED = 50;
const FEW = 30;
const FRAME = {
  question: "What kind of document is it?",
  sentence:
    "A document becomes the weighted sum of its words’ vectors. A rule is learnt from four fifths of the " +
    "documents, and tested on the rest, five times over.",
  tryThis: "Open a sheet with a text on each row, and a column of labels or ratings.",
};

export function classify(context: Context): Screen {
  const { text, grouping, settings } = context.summary;
  const predicted = groupByChoice(context, "Predict");
  if (!text || grouping.count === 0)
    return { ...FRAME, controls: [text !== undefined && predicted], main: lackOfLabels(context) };
  const [{ labelKind, weighing, together, questionNumber }, update] = context.state(STATE);
  const race = useRace(context, "classify", {
    asNumbers: labelKind && labelKind === "numbers",
    balanced: weighing && weighing === "groups",
    together,
    count: LISTED,
  });
  const { tfidf, shown } = race;
  const task = tfidf.answer;
  const beats = useBeats(context, ["One document", "Scores", "Mistakes"]);
  const frame = {
    ...FRAME,
    pinned: race.pinned,
    remark: "",
    controls: [predicted, race.control],
    more: options(context, task),
  };
  if (race.invitation) return { ...frame, main: race.invitation };
  if (tfidf.error?.code === "unsupported")
    return { ...frame, main: needs(context, tfidf.error.message, waysOut(context)) };
  const field = settings.groupBy === "none" ? "group" : String(settings.groupBy);
  if (beats.at === 2) {
    const panel = panelOf(race, field);
    return {
      ...frame,
      beats,
      controls: [predicted],
      main: [task && caveats(task), scores(context, [panel])],
      takeaway: task && (race.isRunning ? "Each score appears as its space is ready." : verdict(panel, itemsOf(task))),
      explain: [race.choice, task && fairness(race, task), shown.answer && byGroup(shown.label, shown.answer)],
      data: task && { label: "Scores", rows: () => scoreRows([panel]) },
      tryThis: "Tick the pretrained vectors. They help most when there are few words to learn from.",
    };
  }
  const mistakes = shown.answer?.listed.filter(({ truth, guess }) => truth !== guess) ?? [];
  const mistake = beats.at === 3 ? (mistakes[questionNumber - 1] ?? mistakes[0]) : undefined;
  const detail = mistake && shown.attempt({ document: mistake.document, count: 0 }, "mistake");
  const answer = detail ? detail.value : shown.answer;
  const isFlawless = beats.at === 3 && !mistake;
  return {
    ...frame,
    beats,
    main:
      failureNote(context, obstacle(race) ?? detail?.error) ??
      (answer && [caveats(answer), documentPicture(answer, field)]),
    takeaway: answer && [
      isFlawless && `${shown.label} makes no mistakes here. `,
      outcome(answer, mistake !== undefined),
    ],
    explain: [
      shown.answer &&
        mistake &&
        mistakeList(shown.answer, mistakes, mistake, (at) => update({ questionNumber: at + 1 })),
      answer && account(answer, shown.id === "tfidf"),
    ],
    data: shown.answer && { label: `Every prediction of ${shown.label}`, pages: (job) => predictions(shown, job) },
    tryThis: "Would you have chosen the same words? Names and dates often give the answer away.",
  };
}

function lackOfLabels(context: Context): Content {
  const { text, grouping } = context.summary;
  const columns = grouping.fields.filter(([, values]) => values > 1).slice(0, 4);
  if (!text || columns.length === 0) return lackOfGroups(context);
  const ways = columns.map(([name]) => wayOut(context, `Predict ${name}`, { groupBy: name }));
  return needs(context, "Choose what is to be predicted: a column of groups, or of ratings.", ways);
}

function waysOut(context: Context): Content {
  const { documents, files } = context.summary.grouping;
  const [{ together }] = context.state(STATE);
  const isHeldBack = together === "file" ? files > 1 && documents > files : together !== "none";
  return [
    isHeldBack && wayOut(context, "Part them anyway", changesOf(STATE, { together: "none" })),
    wayOut(context, "Edit the groups", TO_EDITOR),
  ];
}

function options(context: Context, task: Classification | undefined): (Control | false)[] {
  const [{ together, labelKind }, update] = context.state(STATE);
  const { grouping, settings } = context.summary;
  const others = grouping.fields.filter(([name]) => name !== settings.groupBy && name !== "file");
  const units: [string, string][] = [
    ["file", "Each file"],
    ...others.map(([name]): [string, string] => [name, `Each ${name}`]),
    ["none", "Nothing"],
  ];
  const kinds: ["groups" | "numbers", string][] = [
    ["numbers", "Numbers"],
    ["groups", "Groups"],
  ];
  const kind = labelKind ?? (task?.groups.length ? "groups" : "numbers");
  return [
    (task ? task.couldBeNumbers : labelKind !== undefined) && {
      name: "labels",
      content: select("Labels are", kinds, kind, (labelKind) => update({ labelKind })),
    },
    { name: "together", content: select("Keep together", units, together, (together) => update({ together })) },
    !!task?.groups.length &&
      checkBox("weighing", "Groups count equally", task.isBalanced, (is) =>
        update({ weighing: is ? "groups" : "documents" }),
      ),
    setting(context, "seed"),
  ];
}

const itemsOf = ({ documents }: Classification) => counted(documents, "document");

function panelOf({ tfidf, spaces }: Race<"classify">, field: string): Panel {
  const task = tfidf.answer;
  const areRatings = task?.groups.length === 0;
  const measure = task && areRatings ? ratingsOf(task) : SHARES;
  const documents = task?.documents ?? 0;
  const blind: [string, string] = areRatings
    ? ["Always the median", "It reads nothing, and gives every document the median of those that it learnt from."]
    : ["Always the commonest", "It reads nothing, and puts every document in the largest group that it learnt from."];
  const entered = (runner: Runner<"classify">) => ({ ...runner, standing: runner.answer?.standing });
  const reason = (value: number) => {
    if (areRatings)
      return `The mean distance between the guess and the true ${field}, over ${amount(documents)} documents.`;
    return task?.isBalanced
      ? "The share of each group that is right, averaged over the groups."
      : `${amount(Math.round(value * documents))} of ${amount(documents)} documents are right.`;
  };
  const shared =
    task &&
    task.units < documents &&
    `, allowing for their coming in only ${amount(task.units)} sets that are kept together`;
  return {
    title: areRatings
      ? `Mean error in ${field} (less is better)`
      : `Documents given the right ${field}${task?.isBalanced ? ", each group counting equally" : ""}`,
    measure,
    reason,
    doubt: `Other documents of the same sort would give a somewhat different score${shared || ""}.`,
    lines: linesOf(
      [blind, ["tf-idf", "The same learner on the words’ tf-idf weights alone, with no idea which words are alike."]],
      entered(tfidf),
      spaces.map(entered),
    ),
  };
}

function caveats({ units, documents }: Classification): Content {
  const what = units < documents ? "sets of documents" : "documents";
  return units < FEW && html`<p class="alarm">Only ${amount(units)} ${what}: too few to mean much.</p>`;
}

function fairness(race: Race<"classify">, { leftOut, documents, units }: Classification): Content {
  const reasons = ["with no usable label", "with no counted word", "whose group is too small to test"];
  const left = leftOut.flatMap((count, at) => (count > 0 ? `${amount(count)} ${reasons[at]}` : []));
  const coverage = finished(race).filter(({ isPretrained }) => isPretrained);
  return html`<h3>Is it a fair test?</h3>
    <p>The rule, its penalty and the idf never see the test fold.
      ${units < documents && "What belongs together stays in one fold."}
      The vocabulary and the text’s own word vectors did see every document’s words, though never a label.
      ${coverage.map(({ label, answer }) => `${label}, knows ${percent(answer.coverage)} of the words. `)}
      ${left.length > 0 && html`Left out: ${joined(left)}.`}</p>`;
}

function byGroup(label: string, { groups, confusion }: Classification): Content {
  const row = (taken: number[], own: number) => {
    const all = taken.reduce((sum, count) => sum + count);
    const others = taken.flatMap((count, at) => (at !== own && count > 0 ? `${amount(count)} for ${groups[at]}` : []));
    const right = `${amount(taken[own] ?? 0)} of ${amount(all)}`;
    return tableRow(
      html`<bdi>${groups[own]}</bdi>`,
      others.length > 0 ? why(right, `It takes ${others.join(", ")}.`) : right,
    );
  };
  return (
    groups.length > 0 &&
    html`<h3>${label}, group by group</h3>
      ${listing({ head: ["group", "right"], items: confusion, first: 4, noun: "group", row })}`
  );
}

function mistakeList(
  answer: Classification,
  mistakes: Prediction[],
  chosen: Prediction,
  pick: (at: number) => void,
): Content {
  const row = (mistake: Prediction, at: number) =>
    pickableRow(
      html`<bdi>${mistake.name}</bdi>`,
      [mistake.truth, mistake.guess].map((value) => html`<bdi>${labelOf(answer, value)}</bdi>`),
      mistake === chosen,
      () => pick(at),
    );
  const right = sumOf([...answer.confusion.entries()], ([own, taken]) => taken[own] ?? 0);
  return html`${mistakesHeading(mistakes.length, answer.groups.length > 0 ? answer.documents - right : undefined)}
    ${listing({ head: ["document", "truly", "guess"], items: mistakes, first: 5, noun: "mistake", row })}`;
}

async function* predictions(runner: Runner<"classify">, job: JobOptions): AsyncIterable<Rows> {
  const { groups, listed } = await runner.fetch({ count: runner.answer?.documents }, job);
  const spelt = (value: number) => groups[value] ?? value;
  const row = ({ name, fold, truth, guess, scores }: Prediction) => [
    name,
    fold + 1,
    spelt(truth),
    spelt(guess),
    ...scores.slice(0, groups.length),
  ];
  yield [["document", "fold", "truth", "guess", ...groups.map((group) => `score for ${group}`)], ...listed.map(row)];
}
