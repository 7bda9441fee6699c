// A word's company ranked three ways, side by side.

import { ask } from "../../engine/client.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import type { Collocate, CollocateScore } from "../../generated/engine/engine.js";
import { SELECTION } from "../../project/options.ts";
import { rangeInput, segmented } from "../../ui/controls.ts";
import { amount, real, times } from "../../ui/format.ts";
import { defined } from "../../ui/glossary.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { contextWord, target } from "../../ui/words.ts";
import { countReason } from "../shared/counts.ts";
import { contingencyTable, expectation, explainLikelihood, explainPmi, type TableNames } from "../shared/likelihood.ts";
import { useSelection } from "../shared/neighbours.ts";
import { cellPassages } from "../shared/passages.ts";
import { RAW_COUNTS, windowSlider, wordPicker } from "../shared/settings.ts";
import { STATE } from "./manifest.ts";

const SCORES: Record<CollocateScore, string> = { count: "Count", pmi: "PMI", logLikelihood: "Log-likelihood" };
const RANKINGS = Object.keys(SCORES) as CollocateScore[];

const scoreText = (by: CollocateScore, score: number) =>
  by === "count" ? amount(score) : real(score, score >= 1000 ? 0 : by === "pmi" || score < 100 ? 2 : 1);

/** A table may hold fractions, and no minimum should leave those out. */
const leastCount = (least: number) => (least > 1 ? least : 0);

export function collocates(given: Context): Screen {
  // A text's collocates are words, even while its matrix has documents for columns.
  const isByDocument = given.summary.text && given.settings.context === "document";
  const context = given.under({ ...RAW_COUNTS, ...(isByDocument && { context: "window", keepContexts: [] }) });
  const { word } = context;
  const [{ least, listed }, update] = context.state(STATE);
  const lists = RANKINGS.map((by) =>
    context.use("collocates", { word, by, least: leastCount(least), count: listed }, { slot: by }),
  );
  const [commonest, likeliest, surest] = lists.map((list) => list?.[0]);
  const [[askedBy, asked], select] = useSelection(context, "collocate");
  const by = RANKINGS.find((each) => each === askedBy) ?? "logLikelihood";
  const isListed = lists.some((list) => list?.some((each) => each.word === asked));
  const selected = isListed ? asked : (surest ?? commonest)?.word;

  const column = (by: CollocateScore, at: number) => {
    const list = lists[at];
    const scored = list?.map((each) => ({ word: each.word, score: each[by] })) ?? [];
    const format = (score: number) => scoreText(by, score);
    const largest = Math.max(Number.MIN_VALUE, ...scored.map(({ score }) => Math.abs(score)));
    const none = html`<p class="muted">None meets it more often than chance.</p>`;
    return html`<section aria-label="By ${SCORES[by]}"><h3>${defined(SCORES[by])}</h3>
      ${list?.length === 0 ? none : ranking(scored, { selected, format, largest, onSelect: (word) => select(by, word) })}
    </section>`;
  };
  const more = html`<button class="link" @click=${() => update({ listed: 4 * listed })}>Show more</button>`;
  const alone = html`<div class="failure" role="status"><p>Nothing meets ${target(word)}${
    least > 1 ? ` ${times(least)} or more. Lower that minimum` : ". Choose another word"
  }.</p></div>`;
  const sliding = { min: 1, max: Math.max(20, least), format: times };
  return {
    question: html`What company does “<bdi>${word}</bdi>” keep?`,
    sentence: "Counts favour common words, and PMI rare ones. Log-likelihood asks for both surprise and evidence.",
    controls: [
      wordPicker(context),
      windowSlider(context),
      { name: "least", content: rangeInput("Met at least", least, sliding, (least) => update({ least })) },
    ],
    main:
      lists[0]?.length === 0
        ? alone
        : html`<div class="columns collocates">${RANKINGS.map(column)}</div>
            ${lists[0]?.length === listed && !context.isOnSlide && more}`,
    takeaway: commonest && likeliest && surest && takeaway(word, commonest, likeliest, surest),
    explain: useWorking(context, selected, by, (by) => select(by, selected)),
    tryThis:
      least === 1
        ? "Raise “Met at least”. Which of the three lists changes most?"
        : "Select a word that is high in one list and missing from another. What does its table show?",
    data: { label: "Every collocate", pages: (job) => everyCollocate(context, least, job) },
  };
}

function takeaway(word: string, commonest: Collocate, likeliest: Collocate, surest: Collocate): Content {
  const named = ({ word }: Collocate) => html`“${contextWord(word)}”`;
  if (commonest.word === surest.word && likeliest.word === surest.word)
    return html`All three agree: ${target(word)} keeps company with ${named(surest)}.`;
  return html`${target(word)} meets ${named(commonest)} most often. PMI puts ${named(likeliest)} first, which it meets
    ${times(likeliest.count)}. The evidence is strongest for ${named(surest)}.`;
}

function useWorking(
  context: Context,
  other: string | undefined,
  by: CollocateScore,
  choose: (by: CollocateScore) => void,
): Content {
  const { word } = context;
  const [passages] = context.field(SELECTION.passages);
  const pair = other === undefined ? undefined : { word, context: other };
  const { value: cell } = context.attempt("explain", pair && { ...pair, passages });
  if (!cell) return undefined;
  const { likelihood: table, context: partner } = cell;
  const [[count]] = table.observed;
  const names: TableNames = {
    rows: [target(word), "others"],
    columns: [contextWord(partner), "others"],
  };
  const { text, vocabulary } = context.summary;
  const { maxContexts, keepContexts } = context.settings;
  const isLimited = text && maxContexts > 0 && maxContexts < vocabulary && keepContexts.length === 0;
  const limit = isLimited && ` Neighbours are counted only among the ${amount(maxContexts)} commonest words: see More.`;
  const workings: Record<CollocateScore, () => Content> = {
    count: () => html`<p>${countReason(context, word, partner, count)} That is the first cell.</p>`,
    pmi: () => [expectation(table), explainPmi(table)],
    logLikelihood: () => explainLikelihood(table, names),
  };
  const choices = RANKINGS.map((each): [CollocateScore, string] => [each, SCORES[each]]);
  return html`<h3>${target(word)} with ${contextWord(partner)}</h3>
    <p class="muted aside">${text ? "Every word with each of its neighbours" : "All the counts"}, in four parts.${limit}</p>
    ${contingencyTable(table, names)}
    ${segmented("Score to work out", choices, by, choose)}
    ${workings[by]()}
    ${!context.isOnSlide && cellPassages(context, cell)}`;
}

async function* everyCollocate({ source, settings, word }: Context, least: number, job: JobOptions) {
  const all = await ask(
    source,
    { ...settings },
    "collocates",
    { word, by: "count", least: leastCount(least), count: 2 ** 31 },
    job,
  );
  yield [["word", "collocate", "count", "PMI", "log-likelihood"]];
  yield all.map((each) => [word, each.word, each.count, each.pmi, each.logLikelihood]);
}
