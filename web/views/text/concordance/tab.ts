import { ask } from "../../../engine/client.ts";
import type { JobOptions } from "../../../engine/protocol.ts";
import type { Dispersion, LineOrder, Sought } from "../../../generated/engine/engine.js";
import { rangeInput, select } from "../../../ui/controls.ts";
import { amount, counted, times } from "../../../ui/format.ts";
import { html } from "../../../ui/html.ts";
import { picker } from "../../../ui/picker.ts";
import type { Content, Context, Control, Screen } from "../../../ui/view.ts";
import { why } from "../../../ui/why.ts";
import { contextWord, joined, target } from "../../../ui/words.ts";
import { failureNote } from "../../shared/failure.ts";
import { textBox } from "../../shared/inputs.ts";
import { leadsTo } from "../../shared/neighbours.ts";
import { useListed } from "../../shared/own-numbers.ts";
import { STATE } from "../manifest.ts";
import { lines, MOST_ROWS, plain } from "./lines.ts";
import { useReader } from "./reader.ts";
import { groupList, rate, shareList, strip } from "./spread.ts";

/** A line has this many characters on each side. */
const BRIEFLY = { width: 90, opens: false };
/** A page has this many lines to spare at each end, so that most scrolling waits for nothing. */
const SPARE = 32;
const LINES_PER_EXPORT = 4000;

const ORDERS: [LineOrder, string][] = [
  ["text", "Place in the text"],
  ["left", "Words before"],
  ["right", "Words after"],
  ["match", "What was found"],
];

export function concordance(context: Context): Screen {
  if (!context.summary.text) return withoutText(context);
  const [{ pattern = context.word, near, reach = context.settings.window, document, order, top, opened }, update] =
    context.state(STATE);
  const sought = { pattern, near, reach: near === undefined ? undefined : reach, document };
  const [count, list] = useListed(context, "shares", 5);
  const { value: spread, error, pending } = context.attempt("dispersion", { sought, count });
  // A link may name a line that this text does not have.
  const first = Math.min(top, spread && !pending ? spread.whole.lines - MOST_ROWS : top);
  const skip = Math.max(0, SPARE * (Math.floor(first / SPARE) - 1));
  const paged = context.attempt("concordance", { sought, order, skip, count: MOST_ROWS + 3 * SPARE, ...BRIEFLY });
  const page = paged.value;
  const reader = useReader(context, sought, opened, () => update({ opened: undefined }));

  const toStretch = (line: number) => update({ order: undefined, top: line });
  const table = page?.total
    ? lines({
        page,
        top,
        opened,
        onScroll: (top) => update({ top: top || undefined }),
        onOpen: (opened, to = top) => update({ opened, top: to || undefined }),
      })
    : page && nothingFound(context, sought, page.alike);
  const hasLines = spread !== undefined && spread.whole.lines > 0;
  const failure = error ?? paged.error;
  const sorting = select("Sort by", ORDERS, order, (order) => update({ order }));
  return {
    question: html`How is “<bdi>${pattern}</bdi>” used?`,
    sentence: "A concordance lines up every use. Sort by the words on either side, and its habits show.",
    controls: [searchBox(context, pattern), { name: "order", content: sorting }, ...nearness(context, sought)],
    main: html`<p class="found-count">${hasLines && headline(context, sought, spread)}${narrowings(context, sought)}</p>
      ${hasLines && strip(spread, opened ?? (order === "text" ? top : undefined), toStretch)}
      ${failure ? failureNote(context, failure) : table}`,
    explain: reader ?? [hasLines && shares(context, spread, () => list(5 * count)), hints(context)],
    tryThis:
      order === "text"
        ? "Sort by the words before, and then by the words after. Which phrases come back?"
        : "Select a line to read it in its document.",
    data: hasLines ? { label: "Every line", pages: (job) => everyLine(context, sought, order, job) } : undefined,
  };
}

function withoutText(context: Context): Screen {
  const open = () => context.setSource({ sample: "tesguino" });
  return {
    question: "How is a word used?",
    sentence: "A concordance lines up every use of a word.",
    main: html`<div class="failure"><p>A concordance needs running text, which
      ${context.summary.vectors ? "a file of vectors" : "a table"} does not have. Choose a text, or open one.</p>
      <button class="button" @click=${open}>Open a sample text</button></div>`,
  };
}

/** A word that has a vector becomes the chosen word, so that it follows the user to the other views. */
function searchBox(context: Context, pattern: string): Control {
  const [, update] = context.state(STATE);
  const search = (typed: string) => {
    if (typed === "" || /[\s*?]/.test(typed)) return update({ pattern: typed || undefined });
    context.run("describe", { word: typed }, ({ word }) => {
      const isChosen = word === typed || (context.settings.lowercase && word === typed.toLowerCase());
      if (isChosen) context.set({ word, focus: undefined });
      else update({ pattern: typed });
    });
  };
  const box = textBox("Word, wildcard or phrase", pattern, search, "sought");
  return { name: "query", content: html`<span class="field">Find ${box}</span>` };
}

function nearness(context: Context, { near, reach }: Sought): (Control | false)[] {
  const [, update] = context.state(STATE);
  const box = picker(context, { label: "Any word", value: near, pick: (near) => update({ near }) });
  const slider = (radius: number) =>
    rangeInput("Within", radius, { min: 1, max: Math.max(10, radius), format: (words) => `±${words}` }, (reach) =>
      update({ reach }),
    );
  return [
    { name: "near", content: html`<span class="field">Near ${box}</span>` },
    reach !== undefined && { name: "reach", content: slider(reach) },
  ];
}

function headline({ summary }: Context, { pattern, near, reach = 0 }: Sought, spread: Dispersion): Content {
  const { whole, documents, documentsWithLines } = spread;
  const isSkipping = summary.text && summary.text.keptTokens < summary.text.tokens;
  const reason =
    near === undefined
      ? html`<span>${target(pattern)} occurs ${times(whole.lines)}. Rare words and stop words are searched too.</span>`
      : html`<span>${contextWord(near)} stands within ${counted(reach, "word")} of ${target(pattern)}
          ${times(whole.lines)}. Each meeting has a line, so a use that is near it twice has two.
          ${isSkipping && "Rare words and stop words that were removed take up no room."}</span>`;
  const among = documents > 1 && `, in ${amount(documentsWithLines)} of ${counted(documents, "document")}`;
  return html`<span><strong>${why(counted(whole.lines, "line"), reason)}</strong>${among}<span class="aside">
    · ${rate(whole)} per 1,000 words</span></span>`;
}

function narrowings(context: Context, { near, reach, document }: Sought): Content {
  const [, update] = context.state(STATE);
  const chip = (label: string, remove: () => void) =>
    html`<button class="chip" aria-label="Remove ${label}" @click=${remove}><bdi>${label}</bdi> ×</button>`;
  return [
    near !== undefined && chip(`within ±${reach} of ${near}`, () => update({ near: undefined, reach: undefined })),
    document !== undefined && chip(`in ${document}`, () => update({ document: undefined })),
  ];
}

function nothingFound(context: Context, { pattern, near, document }: Sought, alike: string[]): Content {
  const offer = (word: string) => html`<button class="link" @click=${() => context.set({ word })}>${word}</button>`;
  const advice =
    alike.length > 0
      ? html`Did you mean ${joined(alike.map(offer), " or ")}?`
      : near !== undefined || document !== undefined
        ? "Remove a limit above to search more widely."
        : "Check its spelling, or put * for the part that may vary.";
  return html`<div class="failure" role="status"><p>No use of ${target(pattern)} was found. ${advice}</p></div>`;
}

function shares(context: Context, spread: Dispersion, showMore: () => void): Content {
  const [, update] = context.state(STATE);
  return [
    spread.fillings.length > 0 &&
      shareList(spread.fillings, {
        title: "What the wildcard stands for",
        total: spread.distinctFillings,
        pick: (pattern) => update({ pattern }),
        showMore,
      }),
    spread.groups.length > 1 &&
      groupList(spread.groups, (group) => update({ top: undefined, opened: undefined }, { keepGroups: [group] })),
    spread.documents > 1 &&
      shareList(spread.leading, {
        title: "Documents with the most lines",
        total: spread.documentsWithLines,
        hasRates: true,
        pick: (document) => update({ document }),
        showMore,
      }),
  ];
}

function hints(context: Context): Content {
  const { word, summary } = context;
  const start = [...word].slice(0, 4).join("");
  const forms = Boolean(summary.text?.forms) && " A plain word finds all its forms, and a wildcard goes by spelling.";
  const label = html`The collocates of <bdi>${word}</bdi> →`;
  return html`<h3>Ways to search</h3>
    <p>* stands for any letters, as in <bdi>${start}*</bdi>, and ? for one. A phrase may pass over punctuation, but
      not the end of a sentence, and a lone * in it is any word.${forms}</p>
    ${leadsTo(context, { view: "count", step: "collocates" }, label)}`;
}

/** A page at a time, since a million lines would not fit in the engine's memory. */
async function* everyLine({ source, settings }: Context, sought: Sought, order: LineOrder, job: JobOptions) {
  yield [["document", "line", "left", "match", "right"]];
  for (let skip = 0, total = 1; skip < total; skip += LINES_PER_EXPORT) {
    const question = { sought, order, skip, count: LINES_PER_EXPORT, ...BRIEFLY };
    const page = await ask(source, { ...settings }, "concordance", question, { signal: job.signal });
    total = page.total;
    job.onProgress?.({ task: "export", done: skip + page.lines.length, total });
    yield page.lines.map(({ document, line, left, found, right }) => [
      document,
      line,
      plain(left).trim(),
      found,
      plain(right).trim(),
    ]);
  }
}
