// The test sets: ours, and the user's own.

import { ask } from "../../engine/client.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import { Source } from "../../engine/source.ts";
import type { Report, Score, TestKind } from "../../generated/engine/engine.js";
import type { OwnFile } from "../../project/project.ts";
import { select } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Control } from "../../ui/view.ts";
import { useExplored } from "../shared/explored.ts";
import { fileButton } from "../shared/inputs.ts";
import { STATE } from "./manifest.ts";

const TESTS: Record<TestKind, { name: string; credit: string }> = {
  pairs: { name: "WordSim353", credit: "Ratings by Finkelstein et al. (2002)." },
  synonyms: {
    name: "TOEFL-style synonyms",
    credit: "The first is the lecture’s. The rest are generated from Princeton’s WordNet 3.1.",
  },
  analogies: { name: "Google analogies", credit: "By Mikolov et al. (2013)." },
};

type OwnFiles = Partial<Record<TestKind | "documents" | "judgements", OwnFile>>;

/** A button that opens files, and a way back from them. `take` says what they are. */
export function ownFileControl(
  context: Context,
  label: string,
  kinds: (keyof OwnFiles)[],
  take: (files: OwnFile[]) => Promise<OwnFiles>,
): [Control, string | undefined] {
  const [refusal, refuse] = context.transient<string | undefined>("refusal", undefined);
  const keep = (files: OwnFiles) => {
    context.setFiles(files);
    refuse(undefined);
  };
  const current = kinds.flatMap((kind) => context.files[kind]?.name ?? []).join(", ");
  const close = () => keep(Object.fromEntries(kinds.map((kind) => [kind, undefined])));
  const open = (files: OwnFile[]) => take(files).then(keep, (error) => refuse(asTesguinoError(error).message));
  const chip =
    current &&
    html`<button class="chip" aria-label="Close ${current}" @click=${close}><bdi>${current}</bdi> ×</button>`;
  const content = html`<span class="buttons">${fileButton(label, open, refuse, kinds.length > 1)}
    ${chip}</span>`;
  return [{ name: "file", content }, refusal];
}

export interface Test {
  kind: TestKind;
  name: string;
  credit: string;
  file: string | undefined;
  fileControl: Control;
  refusal?: string;
}

function useTest(context: Context, kind: TestKind): Test {
  const [, update] = context.state(STATE);
  const own = context.files[kind];
  const take = async ([file]: OwnFile[]) => {
    // Any space can tell what kind of test it is, and the smallest tells soonest.
    const found = await ask(Source.from({ sample: "cosine-table" }), {}, "evaluate", {
      file: file?.text ?? "",
      shared: [],
      listed: false,
    });
    if (context.options.step === "spaces" || context.options.step === "sweep") update({ testKind: found.kind });
    else update({ questionNumber: undefined }, { step: found.kind });
    return { [found.kind]: file };
  };
  const [fileControl, refusal] = ownFileControl(context, "Open a test file", [kind], take);
  const file = own?.text ?? context.data<Record<TestKind, string>>("test-sets")?.[kind];
  return { kind, ...(own ? { name: own.name, credit: "" } : TESTS[kind]), file, fileControl, refusal };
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
    test.file === undefined ? undefined : { file: test.file, shared: [], listed: true },
    { slot: kind },
  );
  const credit: Content = test.credit && html`<p class="muted">${test.name}. ${test.credit}</p>`;
  const screen = {
    ...explored.screen,
    remark: test.refusal ?? "",
    controls: [explored.control, test.fileControl],
    data: report && { label: "Scores", rows: () => rowsOf(report) },
  };
  return { report, explored, credit, screen };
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
