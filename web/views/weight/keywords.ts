// The words that one group of documents uses more than the rest do.
import { styleMap } from "lit/directives/style-map.js";
import type { Keyword, Keywords } from "../../generated/engine/engine.js";
import { LIMITS } from "../../generated/tables.ts";
import { rangeInput, segmented, setting } from "../../ui/controls.ts";
import { amount, counted, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";
import { groupByChoice, lackOfGroups, TO_EDITOR, useSides } from "../shared/groups.ts";
import { contingencyTable, explainLikelihood, type TableNames } from "../shared/likelihood.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { toConcordance } from "../shared/passages.ts";
import { STATE } from "./manifest.ts";

const LISTED = 40;
/** Enough for Export, without a second question. */
const FETCHED = 500;
const PER = `per ${amount(LIMITS.rateWords)} words`;
const SENTENCE = "A keyword is used more in one group of documents than chance would give. Log-likelihood ranks them.";

/** A word that is used at all never shows as 0.0. */
const rate = (value: number) => real(value, value > 0 && value < 0.05 ? 3 : 1);

export function keywords(context: Context): Screen {
  const lack = lackOfGroups(context);
  if (lack) {
    const controls = context.summary.grouping.files > 1 ? [groupByChoice(context)] : [];
    const tryThis = "Guess first: which words would tell a comedy from a tragedy?";
    return { question: "Which words set a group apart?", sentence: SENTENCE, main: lack, controls, tryThis };
  }
  const [{ leastDocuments, direction }, update] = context.state(STATE);
  const [count, list] = context.transient("keywords", FETCHED);
  const { sides, controls } = useSides(context, { word: undefined });
  const [group = "", against] = sides;
  const avoided = direction === "less";
  const { word } = context.options;
  const found = context
    .under({ keepGroups: [] })
    .use("keywords", { group, against, avoided, leastDocuments, count, word });
  const side = avoided ? 1 : 0;
  const most = Math.max(2, leastDocuments, Math.min(20, found?.sides[side]?.[1] ?? 0));
  const spread = rangeInput(
    "In documents",
    leastDocuments,
    { min: 1, max: most, format: (least) => `${least}+` },
    (leastDocuments) => update({ leastDocuments }, { word: undefined }),
  );
  const directions = segmented(
    "Words",
    [
      ["more", "Used more"],
      ["less", "Used less"],
    ],
    direction,
    (direction) => update({ direction }, { word: undefined }),
  );
  const isUnspread =
    leastDocuments === 1 && most > 2 && found?.keywords.slice(0, 10).some(({ documents }) => documents[side] === 1);
  return {
    question: avoided
      ? html`Which words does ${contextWord(group)} avoid?`
      : html`Which words set ${contextWord(group)} apart?`,
    sentence: SENTENCE,
    controls: [...controls, { name: STATE.leastDocuments.attribute, content: spread }],
    more: [
      { name: STATE.direction.attribute, content: directions },
      groupByChoice(context),
      setting(context, "minCount"),
      setting(context, "stopWords"),
    ],
    main: found && table(context, found, side, (wanted) => list(Math.max(FETCHED, wanted ?? 0))),
    takeaway: found && takeaway(found, side),
    explain: found && [explain(context, found), html`<p>${leadsTo(context, TO_EDITOR, "Edit the groups →")}</p>`],
    tryThis: isUnspread
      ? "Some of these come from a single document, as names do. Raise “In documents” to see what the group shares."
      : "Read a keyword’s uses. Is it the subject that differs, or the way of writing?",
    data: found && { label: exportLabel(found), rows: () => rows(found) },
    ownSpaces: [],
    usesAllGroups: true,
    remark: word === undefined || found?.explained?.word.toLowerCase() === word.toLowerCase() ? "" : undefined,
  };
}

function rateWorking({ sides }: Keywords, { uses, rates }: Keyword, side: 0 | 1): Content {
  const { equation, num, over, result } = math;
  const [name, , words = 0] = sides[side] ?? [];
  const share = over(num(amount(uses[side])), num(amount(words)));
  return why(rate(rates[side]), [
    html`<span>${counted(uses[side], "use")} in the ${counted(words, "word")} of <bdi>${name}</bdi>.</span>`,
    equation([share, "×", num(amount(LIMITS.rateWords))], result(real(rates[side], 3))),
  ]);
}

function table(context: Context, found: Keywords, side: 0 | 1, onOpen: (wanted?: number) => void): Content {
  const { keywords, total, sides, explained } = found;
  const [first] = keywords;
  const [own, other] = sides.map(([name]) => name);
  const [name, documents = 0] = sides[side] ?? [];
  if (!first) return html`<p class="failure">No word is used more in ${name}, in so many of its documents.</p>`;
  const row = (keyword: Keyword) => {
    const { word, score } = keyword;
    const isChosen = word === explained?.word;
    return html`<tr class=${isChosen ? "selected" : ""} @click=${() => context.set({ word })}>
      <td><button aria-pressed=${isChosen}><bdi>${word}</bdi></button></td>
      <td class="bar"><i style=${styleMap({ width: `${(100 * score) / first.score}%` })}></i></td>
      <td>${real(score, 1)}</td>
      <td>${rateWorking(found, keyword, 0)}</td>
      <td>${rateWorking(found, keyword, 1)}</td>
      <td>${amount(keyword.documents[side])}</td></tr>`;
  };
  const head = ["word", "", "G²", html`<bdi>${own}</bdi>`, html`<bdi>${other}</bdi>`, "in"];
  return html`<div class="keywords" tabindex="0" role="region" aria-label="Keywords">
      ${listing({ head, items: keywords, total, first: LISTED, noun: "word", row, onOpen })}</div>
    <p class="legend"><span>Uses are ${PER}. “In” says how many of the ${counted(documents, "document")}
    of <bdi>${name}</bdi> have the word.</span></p>`;
}

function takeaway({ explained, sides }: Keywords, side: 0 | 1): Content {
  if (!explained) return undefined;
  const { word, rates, documents } = explained;
  const [own = "", other = ""] = sides.map(([name]) => name);
  const isAlone = documents[side] === 1 && (sides[side]?.[1] ?? 0) > 1;
  const isKeyword = rates[side] > (rates[1 - side] ?? 0);
  const caveat = isKeyword ? isAlone && ", but one document accounts for that" : ", so it is not on this list";
  return html`<span data-of-row=${word}>${target(word)}</span> comes ${rate(rates[0])} times ${PER}
    in ${contextWord(own)},
    and ${rate(rates[1])} in <bdi>${other}</bdi>${caveat}.`;
}

function explain(context: Context, { explained, table, sides, byGroup }: Keywords): Content {
  if (!explained || !table) return undefined;
  const { word, score, uses } = explained;
  const [own = "", other = ""] = sides.map(([name]) => name);
  const names: TableNames = {
    rows: [target(word), "other words"],
    columns: [contextWord(own), html`<bdi>${other}</bdi>`],
  };
  const read = (label: string, keepGroups?: string[]) =>
    html`<p>${toConcordance(context, { pattern: word }, label, { keepGroups })}</p>`;
  const rates = ranking(byGroup, {
    onSelect: (group) => context.set({ group, otherGroup: undefined }),
    selected: own,
    largest: byGroup[0]?.score || 1,
    format: rate,
  });
  return html`<h3>Why ${target(word)} scores ${real(score, 1)}</h3>
    ${contingencyTable(table, names)}
    ${uses[0] > 0 && read(`Read its ${counted(uses[0], "use")} in ${own}`, [own])}
    ${uses[1] > 0 && read("Read its uses in every group")}
    ${explainLikelihood(table, names)}
    ${byGroup.length > 2 && html`<h3>Its uses ${PER}</h3>${rates}`}`;
}

const exportLabel = ({ keywords, total }: Keywords) =>
  keywords.length < total ? `Keywords: the first ${amount(keywords.length)} of ${amount(total)}` : "Keywords";

function rows({ keywords, sides }: Keywords): (string | number)[][] {
  const both = (what: string) => sides.map(([name]) => `${what} in ${name}`);
  return [
    ["word", "log-likelihood", ...both("uses"), ...both(`uses ${PER}`), ...both("documents")],
    ...keywords.map(({ word, score, uses, rates, documents }) => [word, score, ...uses, ...rates, ...documents]),
  ];
}
