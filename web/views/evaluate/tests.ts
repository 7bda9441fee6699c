// The test sets: ours, and the user's own.

import { thisPage } from "../../engine/data.ts";
import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import { ratingPhrase, readTest } from "../../formats/rows/tests.ts";
import type { PackedTest, Report, Score, TestKind } from "../../generated/engine/engine.js";
import type { OwnFile } from "../../project/project.ts";
import { select } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import { countedItems } from "../../ui/preview/summary.ts";
import type { Content, Context, Control } from "../../ui/view.ts";
import { useExplored } from "../shared/explored.ts";
import { fileButton, rootOf } from "../shared/inputs.ts";
import { STATE } from "./manifest.ts";
import type { OwnTest } from "./own-test.ts";

const TESTS: Record<TestKind, { name: string; credit: string }> = {
  pairs: { name: "WordSim353", credit: "Ratings by Finkelstein et al. (2002)." },
  synonyms: {
    name: "TOEFL-style synonyms",
    credit: "The first is the lecture’s. The rest are generated from Princeton’s WordNet 3.1.",
  },
  analogies: { name: "Google analogies", credit: "By Mikolov et al. (2013)." },
};

type OwnFiles = Partial<Record<TestKind | "documents" | "judgements", OwnFile>>;

/** Reads a text once, and not at every render. */
export function remembering<T>(read: (text: string) => T): (text: string) => T {
  let last: { text: string; value: T } | undefined;
  return (text) => {
    try {
      if (last?.text !== text) last = { text, value: read(text) };
      return last.value;
    } catch (error) {
      throw asTesguinoError(error);
    }
  };
}

const READERS = {
  pairs: remembering((text) => readTest(text, "pairs")),
  synonyms: remembering((text) => readTest(text, "synonyms")),
  analogies: remembering((text) => readTest(text, "analogies")),
};

/** A button that opens files, and a way back from them. `take` says what they are. */
export function ownFileControl(
  context: Context,
  label: string,
  kinds: (keyof OwnFiles)[],
  take: (files: File[], root: ParentNode) => Promise<OwnFiles>,
): [Control, string | undefined, (taking: Promise<OwnFiles>) => void] {
  const [refusal, refuse] = context.transient<string | undefined>("refusal", undefined);
  const keep = (files: OwnFiles) => {
    context.setFiles(files);
    refuse(undefined);
  };
  const current = kinds.flatMap((kind) => context.files[kind]?.name ?? []).join(", ");
  const close = () => keep(Object.fromEntries(kinds.map((kind) => [kind, undefined])));
  const settle = (taking: Promise<OwnFiles>) => taking.then(keep, (error) => refuse(asTesguinoError(error).message));
  const open = (files: File[], root: ParentNode) => settle(take(files, root));
  const chip =
    current &&
    html`<button class="chip" aria-label="Close ${current}" @click=${close}><bdi>${current}</bdi> ×</button>`;
  const content = html`<span class="buttons">${fileButton(label, open, refuse, kinds.length > 1)}
    ${chip}</span>`;
  return [{ name: "file", content }, refusal, settle];
}

export interface Test {
  kind: TestKind;
  credit?: string;
  /** For the user's own file. */
  howRead?: Content;
  test: PackedTest | undefined;
  fileControl: Control;
  refusal?: string;
}

function useTest(context: Context, kind: TestKind): Test {
  const [, update] = context.state(STATE);
  const own = context.files[kind];
  const runsAny = context.options.step === "spaces" || context.options.step === "sweep";
  const show = (opened: OwnTest | undefined): OwnFiles => {
    if (!opened) return {};
    if (runsAny) update({ testKind: opened.kind });
    else update({ questionNumber: undefined }, { step: opened.kind });
    return { [opened.kind]: opened.file };
  };
  const opener = () => import("./own-test.ts").catch(notLoaded);
  const take = async ([file]: File[], root: ParentNode) =>
    show(file && (await (await opener()).openTest(root, file, runsAny ? undefined : kind)));
  const [fileControl, refusal, settle] = ownFileControl(context, "Open a test file", [kind], take);
  const text = own?.text ?? context.data<Record<TestKind, string>>("test-sets")?.[kind];
  const {
    test,
    count = 0,
    rating,
  } = text === undefined ? ({} as Partial<ReturnType<typeof readTest>>) : READERS[kind](text);
  const { name, credit } = TESTS[kind];
  if (!own) return { kind, credit: `${name}. ${credit}`, test, fileControl, refusal };
  const change = (event: Event) => {
    const root = rootOf(event);
    settle(opener().then(({ changeTest }) => changeTest(root, { kind, file: own }).then(show)));
  };
  const rated = rating?.heading ? `, with ${ratingPhrase(rating.heading)}` : "";
  const canChange = !context.isOnSlide && !thisPage.isOfflineFile;
  const read = html`“<bdi>${own.name}</bdi>” was read as ${countedItems(kind, count)}${rated}.
    ${canChange && html`<button class="link" @click=${change}>Change</button>`}`;
  return { kind, howRead: html`<p class="how-read muted">${read}</p>`, test, fileControl, refusal };
}

/** For the tabs that can run any test. */
export function useChosenTest(context: Context): [Test, Control] {
  const kinds = Object.keys(TESTS) as TestKind[];
  const [{ testKind: kind }, update] = context.state(STATE);
  const choices = kinds.map((kind): [TestKind, string] => [kind, context.files[kind]?.name ?? TESTS[kind].name]);
  return [
    useTest(context, kind),
    { name: STATE.testKind.attribute, content: select("Test", choices, kind, (testKind) => update({ testKind })) },
  ];
}

/** One space on one test, and the parts of the screen that are the same for each. */
export function useReport(context: Context, kind: TestKind) {
  const test = useTest(context, kind);
  const explored = useExplored(context);
  const report: Report | undefined = explored.context?.use(
    "evaluate",
    test.test && { test: test.test, shared: [], listed: true },
    { slot: kind },
  );
  const credit: Content = test.credit && html`<p class="muted">${test.credit}</p>`;
  const screen = {
    ...explored.screen,
    remark: test.refusal ?? "",
    controls: [explored.control, test.fileControl],
    data: report && { label: "Scores", rows: () => rowsOf(report) },
  };
  return { report, explored, credit, howRead: test.howRead, screen };
}

export const SCORE_HEADINGS = ["score", "low 95%", "high 95%", "covered", "total"];
export const scoreCells = (score: Score | undefined) => [
  score?.value,
  score?.interval?.[0],
  score?.interval?.[1],
  score?.covered,
  score?.total,
];

function rowsOf({ kind, items, sections, score }: Report) {
  if (kind === "pairs")
    return [
      ["word 1", "word 2", "rating", "cosine"],
      ...items.map(({ words, rating, cosines }) => [...words, rating, ...cosines]),
    ];
  if (kind === "synonyms")
    return [
      ["word", "synonym", "cosine", "right"],
      ...items.map(({ words, cosines, isRight }) => [words[0], words[1], cosines[0], isRight]),
    ];
  return [
    ["section", ...SCORE_HEADINGS],
    ...sections.map(([name, score]) => [name, ...scoreCells(score)]),
    ["total", ...scoreCells(score)],
  ];
}
