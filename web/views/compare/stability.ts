import { styleMap } from "lit/directives/style-map.js";
import { canLoad } from "../../engine/data.ts";
import { RANKED, resample } from "../../engine/stability.ts";
import type { Drawn, Stability, Standing } from "../../generated/engine/engine.js";
import { select, setting } from "../../ui/controls.ts";
import { amount, counted, range, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { FEW_MARK, FEW_USES, isFew, usesText } from "../../ui/ranking.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content, Context, Control, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { joined, target } from "../../ui/words.ts";
import { failureNote } from "../shared/failure.ts";
import { NO_NEIGHBOURS } from "../shared/neighbours.ts";
import { PICKED } from "../shared/picked.ts";
import { wordPicker } from "../shared/settings.ts";
import { chosenSpace, measureChoice, measuring, spaceChoice } from "../shared/spaces.ts";
import { STATE } from "./manifest.ts";

/** A neighbour is called stable if it returns in this share of the runs. */
const STABLE = 0.8;
/** More runs than this are a bar, and not a dot each. */
const MOST_DOTS = 20;
const FRAME = {
  question: "Would the same neighbours come back?",
  sentence:
    "Each run draws the text again at random and builds the model anew. Neighbours that were accidents drop out.",
};

interface Row extends Standing {
  uses: number;
  /** Its rank in the whole text, if it is in that list. */
  place: number | undefined;
}

/** The tally so far, and what was asked for. */
interface Shown {
  tally: Stability;
  word: string;
  runs: number;
  count: number;
  /** The lowest rank that a run reports. */
  depth: number;
}

export function stability(whole: Context): Screen {
  if (!whole.summary.text) return { ...FRAME, main: needsText(whole) };
  const context = { ...whole, options: { ...whole.options, axis: "rows" } };
  const { word, summary } = context;
  const [{ runs, top: count, drawn }, update] = context.state(STATE);
  const [picked, pick] = context.field(PICKED);
  const space = chosenSpace(context);
  const model = context.under(measuring(context, space));
  const base = model.attempt("neighbours", { word, count, axis: "rows" });
  const listed = base.pending ? undefined : base.value?.map((each) => each.word);
  const { lists, error: stopped, pending } = useRuns(model, listed?.length ? runs : 0, drawn);
  const question = listed && { runs: lists, count, listed, drawn };
  const counting = model.attempt("stability", question, { keep: true });
  // Cancel is for the runs. Those that have finished are still counted.
  const tallied =
    counting.error?.code === "aborted" ? model.attempt("stability", question, { slot: "again" }) : counting;
  const tally = tallied.value;
  const rows = (tally?.standings ?? []).map((standing, at): Row => {
    return { ...standing, uses: tally?.uses[at] ?? 0, place: (listed?.indexOf(standing.word) ?? -1) + 1 || undefined };
  });
  const own = (listed ?? []).flatMap((each) => rows.find((row) => row.word === each) ?? []);
  const shown = tally && listed && { tally, word, runs, count, depth: Math.min(RANKED, summary.vocabulary - 1) };
  const selected = rows.find((row) => row.word === picked) ?? own[0];
  const failure = failureNote(context, base.error ?? stopped ?? tallied.error);
  const choices: [Drawn | "auto", string][] = [
    ["auto", "Auto"],
    ["documents", "Documents"],
    ["passages", "Passages"],
  ];
  const draw = (id: Drawn | "auto") => update({ drawn: id === "auto" ? undefined : id });
  return {
    ...FRAME,
    controls: [
      wordPicker(context),
      spaceChoice(context),
      amongNumbers("runs", "Runs", [5, 10, 20, 50], runs, (runs) => update({ runs })),
    ],
    more: [
      amongNumbers("top", "Neighbours", [5, 10, 20, 50], count, (top) => update({ top })),
      { name: "draw", content: select("Resample", choices, drawn ?? "auto", draw) },
      measureChoice(context, space),
      setting(context, "seed"),
    ],
    main: [
      failure,
      listed?.length === 0
        ? html`<p class="muted">${NO_NEIGHBOURS}</p>`
        : shown && [table(shown, own, selected, pick), legend(shown, own, summary.uses)],
    ],
    takeaway: shown && own.length > 0 && !failure && takeaway(shown, own, pending || tallied.pending),
    explain: shown && selected && explain(shown, selected, rows, pick),
    data: shown && { label: "Stability of the neighbours", rows: () => exported(shown, rows) },
    tryThis: "Choose a rarer word, or other vectors. Which neighbours would you be willing to cite?",
  };
}

function needsText(context: Context): Content {
  const open = () => context.setSource({ sample: "state-of-the-union" });
  const opener = html`<button class="button" @click=${open}>Open the State of the Union</button>`;
  return html`<div class="failure"><p>This draws the text again, so it needs running text, which a table or a file of
    vectors does not have.</p>${canLoad("state-of-the-union") && opener}</div>`;
}

/** The runs that have finished. They outlast Cancel and a change in their number. */
function useRuns(model: Context, runs: number, drawn: Drawn | undefined) {
  const { source, word } = model;
  const settings = { ...model.settings };
  const key = JSON.stringify([source.id, settings, word, drawn]);
  const [held, hold] = model.transient("runs", { key: "", found: [] as (string | undefined)[] });
  const found = held.key === key ? held.found : [];
  const { error, pending } = model.wait("runs", runs > 0 ? `${key} ${runs}` : undefined, (job) =>
    resample(source, settings, { word, runs, drawn, found, onRun: () => hold({ key, found }) }, job),
  );
  return { lists: found.slice(0, runs).filter((list) => list !== undefined), error, pending };
}

function amongNumbers(name: string, label: string, usual: number[], chosen: number, choose: (value: number) => void) {
  const values = [...new Set([...usual, chosen])].sort((a, b) => a - b);
  const choices = values.map((value): [string, string] => [`${value}`, `${value}`]);
  return { name, content: select(label, choices, `${chosen}`, (value) => choose(Number(value))) } satisfies Control;
}

/** Left out on a phone. */
const roomy = (content: Content) => html`<span class="roomy">${content}</span>`;
const inRuns = ({ hits }: Row, { runs }: Stability) => `${hits} of ${runs}`;

/** The best and the worst rank. A run that does not reach the word counts as infinity. */
function reach({ ranks }: Row): [number, number] {
  const all = ranks.map((rank) => rank ?? Number.POSITIVE_INFINITY);
  return [Math.min(...all), Math.max(...all)];
}

function rankRange(row: Row): string {
  const [best, worst] = reach(row);
  const name = (rank: number) => (Number.isFinite(rank) ? amount(rank) : "out");
  return row.ranks.length === 0 ? "…" : best === worst ? name(best) : `${name(best)}–${name(worst)}`;
}

function table(shown: Shown, own: Row[], selected: Row | undefined, pick: (word: string) => void): Content {
  const { tally, runs, count, depth } = shown;
  // Ranks are on a logarithmic scale, whose end is “out”.
  const along = (rank: number) => 100 * Math.min(1, Math.log(rank) / Math.log(1.5 * depth));
  const dots = ({ hits }: Row) =>
    runs > MOST_DOTS
      ? html`<span class="dots bar"><i class="hit" style=${styleMap({ width: `${(100 * hits) / runs}%` })}></i></span>`
      : html`<span class="dots">${range(runs).map(
          (run) => html`<i class=${run < hits ? "hit" : run < tally.runs ? "miss" : ""}></i>`,
        )}</span>`;
  const track = (row: Row) => {
    const [left = 0, right = 0] = reach(row).map(along);
    const mark = (rank: number | undefined) =>
      html`<i style=${styleMap({ left: `${along(rank ?? Number.POSITIVE_INFINITY)}%` })}></i>`;
    return html`<span class="ranks"><span style=${styleMap({ width: `${along(count + 0.5)}%` })}></span>
      ${tally.runs > 0 && html`<b style=${styleMap({ left: `${left}%`, width: `${right - left}%` })}></b>`}
      ${row.ranks.map(mark)}</span>`;
  };
  const scale = `A tick is one run’s rank, on a log scale up to ${amount(depth)}. The band is the top ${count}.`;
  const ticks = roomy(why("in each run", scale));
  const line = (row: Row) => html`<tr class=${row === selected ? "selected" : ""} @click=${() => pick(row.word)}>
    <td><button aria-pressed=${row === selected}><bdi>${row.word}</bdi></button></td>
    <td class="muted">${usesText(row.uses)}</td>
    <td class="drawn">${dots(row)}</td>
    <td>${tally.runs > 0 ? [roomy("in "), inRuns(row, tally), roomy(" runs")] : "…"}</td>
    <td>${rankRange(row)}</td>
    <td class="drawn roomy">${track(row)}</td></tr>`;
  return html`<div class="stability"><table class="numbers">
    ${tableHead("neighbour", "uses", "", `top ${count}`, "ranks", ticks)}
    <tbody>${own.map(line)}</tbody></table></div>`;
}

function legend({ tally, word, count, depth }: Shown, own: Row[], uses: number | undefined): Content {
  const { drawn, items, length, emptyRuns } = tally;
  const reason =
    `Each run draws ${amount(items)} times from the ${amount(items)} ${drawn}, of about ${counted(length, "word")} ` +
    `each, and puts every one back. So it has some twice, and misses about a third. Training also gets a new seed.`;
  const isOut = own.some(({ ranks }) => ranks.some((rank) => rank === undefined));
  const notes = [
    own.some((row) => isFew(row.uses)) && `${FEW_MARK} Under ${FEW_USES} uses.`,
    isOut && why("Out: no rank.", `Not drawn in that run, with nothing in common, or below rank ${amount(depth)}.`),
    isFew(uses) && `“${word}” has only ${counted(uses ?? 0, "use")}.`,
    emptyRuns > 0 && `It had no neighbours in ${counted(emptyRuns, "run")}.`,
    depth < 3 * count && "With so few words, many come back by chance.",
  ];
  return html`<p class="legend"><span>Drawn from ${why(`${amount(items)} ${drawn}`, reason)}.
    ${notes.map((note) => note && [note, " "])}</span></p>`;
}

function takeaway({ tally, word, runs }: Shown, own: Row[], isRunning: boolean): Content {
  // It is read aloud whenever it changes, so it holds still while the runs come in.
  if (isRunning || tally.runs < runs) return "The dots fill in as the runs finish.";
  const stable = own.filter(({ share }) => share >= STABLE);
  const bar = `in at least ${Math.ceil(STABLE * runs)} of ${counted(runs, "run")}`;
  const names = joined(
    stable.slice(0, 3).map((row) => html`<strong><bdi>${row.word}</bdi></strong>`),
    ", ",
  );
  if (stable.length === 0) return html`No neighbour of ${target(word)} comes back ${bar}. Do not rely on this list.`;
  return html`${stable.length} of ${counted(own.length, "neighbour")} of ${target(word)}
    ${stable.length === 1 ? "comes" : "come"} back ${bar}: ${names}${stable.length > 3 ? ` and ${stable.length - 3} more` : ""}.`;
}

function explain({ tally, word, count }: Shown, selected: Row, rows: Row[], pick: (word: string) => void): Content {
  if (tally.runs === 0) return undefined;
  const rank = (rank: number | undefined) =>
    rank && rank <= count ? html`<strong>${rank}</strong>` : html`<span class="muted">${rank ?? "out"}</span>`;
  const own = rows.filter(({ place }) => place);
  const others = rows.filter(({ place }) => !place);
  const mean = why(
    real(tally.returning, 1),
    `(${own.map(({ hits }) => hits).join(" + ")}) ÷ ${counted(tally.runs, "run")}`,
  );
  const newcomer = (row: Row) =>
    tableRow(
      html`<button class="link" @click=${() => pick(row.word)}><bdi>${row.word}</bdi></button>`,
      usesText(row.uses),
      inRuns(row, tally),
    );
  const newcomers = listing({ head: ["word", "uses", "runs"], items: others, first: 4, noun: "word", row: newcomer });
  return html`<h3><bdi>${selected.word}</bdi> near ${target(word)}</h3>
    <p>${selected.place ? `Rank ${selected.place}` : `Not in the top ${count}`} in the whole text. In each run:
      ${joined(selected.ranks.map(rank), ", ")}. That is the top ${count} in ${inRuns(selected, tally)} runs.</p>
    <p>On average a run keeps ${mean} of the ${own.length} neighbours.</p>
    ${others.length > 0 && html`<h3>Who takes their places</h3>${newcomers}`}`;
}

function exported({ tally, count }: Shown, rows: Row[]) {
  const head = ["neighbour", "uses", "rank in the whole text", `runs in the top ${count}`, "share"];
  return [
    [...head, ...range(tally.runs).map((run) => `rank in run ${run + 1}`)],
    ...rows.map(({ word, uses, place, hits, share, ranks }) => [word, uses, place, hits, share, ...ranks]),
  ];
}
