import { canLoad } from "../../engine/data.ts";
import type { TesguinoError } from "../../engine/errors.ts";
import { inWords } from "../../project/fields.ts";
import { setting, slider } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { contextWord, joined, target } from "../../ui/words.ts";
import type { TabOf } from "../manifest.ts";
import { explainComparison } from "../shared/comparison.ts";
import { evidence } from "../shared/evidence.ts";
import { modelChoice, sharedDimensions } from "../shared/models.ts";
import { leadsTo, NO_NEIGHBOURS } from "../shared/neighbours.ts";
import { onDemand } from "../shared/on-demand.ts";
import { axisChoice, axisOf, contextChoice, windowSlider } from "../shared/settings.ts";
import { chosenSpace, isDefined, measuring, type Space, spaces, windowNote, windowOf } from "../shared/spaces.ts";
import type { manifest } from "./manifest.ts";
import { pair } from "./pair.ts";
import { pairwise } from "./pairwise.ts";
import { subjectPicker, useOther, useSubject } from "./subject.ts";

export { default as styles } from "./view.css?inline";

const stability = onDemand(async () => (await import("./stability.ts")).stability);
const TABS = { neighbours, pair, pairwise, stability };
/** Below this many words, neighbours come from a handful of sentences. */
const LITTLE_TEXT = 5000;

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const screen = TABS[tab](context);
  const windows = new Set(spaces(context).flatMap(({ settings }) => windowOf(context.under(settings)) ?? []));
  const more = [
    contextChoice(context),
    windowSlider(context, windows.size > 1),
    setting(context, "weight"),
    context.summary.text !== undefined && modelChoice(context),
    slider(context, "dimensions", { max: 100 }),
  ];
  return { ...screen, more: [...(screen.more ?? []), ...(context.summary.vectors ? [] : more)] };
}

function neighbours(context: Context): Screen {
  const axis = axisOf(context);
  const subject = useSubject(context);
  const chosen = chosenSpace(context);
  const lists = spaces(context).map((space) => {
    const question =
      subject === undefined || !isDefined(context.settings.measure, space)
        ? undefined
        : { word: subject, count: 9, axis };
    return { space, ...context.attempt("neighbours", question, { slot: space.id, settings: space.settings }) };
  });
  const other = useOther(
    context,
    subject,
    lists.find(({ space }) => space.id === chosen.id)?.value ??
      (isDefined(context.settings.measure, chosen) ? undefined : []),
  );
  const column = ({ space, value, error }: (typeof lists)[number]) => {
    const select = (word: string) => context.set({ space: space.id, other: word });
    const list = value?.length
      ? ranking(value, { selected: space.id === chosen.id ? other : undefined, onSelect: select })
      : undefined;
    const empty = html`<p class="muted">${whyEmpty(context, space, value, error)}</p>`;
    const heading = html`<h3>${space.label}${windowNote(context.under(space.settings))}</h3>`;
    return html`<section aria-label=${space.label}>${heading}${list ?? empty}</section>`;
  };
  const firsts = [...new Set(lists.flatMap(({ value }) => value?.[0]?.word ?? []))];
  const methodsFor = (first: string) =>
    lists.filter(({ value }) => value?.[0]?.word === first).map(({ space }) => space.label);
  const isLittle = (context.summary.text?.tokens ?? LITTLE_TEXT) < LITTLE_TEXT;
  const name: Content = subject !== undefined && (axis === "rows" ? target(subject) : contextWord(subject));
  const lead =
    lists.length > 1
      ? html`Each method has its own list of what is most like ${name || "it"}.`
      : html`These are the neighbours of ${name}.`;
  const all = lists.flatMap(({ value }) => value ?? []);
  const key = evidence(context, all, { settings: chosen.settings, isTestable: axis === "rows" });
  const toGuess =
    axis === "rows" && canLoad("word2vec") && leadsTo(context, { view: "guess" }, "Guess from pretrained vectors →");
  return {
    question: axis === "rows" ? "Which words are closest?" : "Which documents are closest?",
    sentence: html`${lead}
      ${isLittle ? html`They rest on very little text. ${toGuess}` : "Select one to see why."}`,
    controls: [subjectPicker(context, subject), setting(context, "measure"), axisChoice(context)],
    main: html`<div class="columns methods">${lists.map(column)}</div>${key}${sharedDimensions(context)}`,
    takeaway: lists.length > 1 && lists.every(({ pending }) => !pending) && verdict(name, firsts, methodsFor),
    explain: explainComparison(context, subject !== undefined && other !== undefined ? [subject, other] : undefined, {
      settings: measuring(context, chosen),
      axis,
    }).content,
    tryThis:
      firsts.length > 1
        ? `The methods disagree on which is closest: ${inWords(firsts.map((first) => `“${first}”`))}. What does each rest on?`
        : lists.length === 1
          ? "Try a word with two meanings, such as “bank”. Which one do its neighbours show?"
          : firsts.length === 1 && `“${firsts[0]}” comes first in every list. Do the lists agree on second place?`,
  };
}

function verdict(name: Content, firsts: string[], methodsFor: (first: string) => string[]): Content {
  const named = firsts.map((first) => html`<strong><bdi>${first}</bdi></strong>`);
  if (firsts.length === 1) return html`Different methods, one answer: ${named} is most like ${name}.`;
  const answers = firsts.map((first, at) => html`“${named[at]}” by ${inWords(methodsFor(first), "and")}`);
  return firsts.length > 1 && html`Most like ${name}: ${joined(answers, ", ")}.`;
}

function whyEmpty(
  context: Context,
  space: Space,
  value: unknown[] | undefined,
  error: TesguinoError | undefined,
): Content {
  if (!isDefined(context.settings.measure, space)) return "Undefined: these vectors have negative numbers.";
  if (error?.code === "aborted") return html`Cancelled. <button class="link" @click=${context.retry}>Go on</button>`;
  return error?.message ?? (value ? NO_NEIGHBOURS : "…");
}
