// A task's scores as dots with intervals, and what their differences mean.

import { styleMap } from "lit/directives/style-map.js";
import type { TesguinoError } from "../../../engine/errors.ts";
import type { Estimate, Standing } from "../../../generated/engine/engine.js";
import { amount, percent, real } from "../../../ui/format.ts";
import { html } from "../../../ui/html.ts";
import { scaleLinear } from "../../../ui/scale.ts";
import type { Content, Context, Rows } from "../../../ui/view.ts";
import { why } from "../../../ui/why.ts";
import { extent } from "../../shared/charts.ts";
import { failureNote } from "../../shared/failure.ts";

export const RIGHT_MARK = html` <span role="img" aria-label="the right one">✓</span>`;

/** How a kind of score is written. */
export interface Measure {
  /** Errors, where less is better. Otherwise shares. */
  isError: boolean;
  score(value: number): string;
  lead(value: number): string;
}

export const SHARES: Measure = { isError: false, score: percent, lead: (value) => `${real(100 * value, 1)} points` };

export interface Line {
  label: string;
  /** Set for a baseline, and says what it does. */
  about?: string;
  estimate?: Estimate;
  /** Its leads over the baselines, with their names. */
  leads: [string, Estimate][];
  error?: TesguinoError;
  isRunning?: boolean;
  start?(): void;
}

export interface Panel {
  title: string;
  measure: Measure;
  lines: Line[];
  /** How a score comes about. */
  reason(value: number): string;
  /** What its interval allows for. */
  doubt: string;
}

type Entered = Omit<Line, "estimate" | "leads"> & { standing?: Standing };

/** The baselines, the last of which is tf-idf, and then the spaces. */
export function linesOf(baselines: [string, string][], tfidf: Entered, spaces: Entered[]): Line[] {
  const leadsOf = (standing: Standing | undefined, count: number) =>
    (standing?.leads.slice(0, count) ?? []).map((lead, at): [string, Estimate] => [baselines[at]?.[0] ?? "", lead]);
  const baseline = ([label, about]: [string, string], at: number): Line => {
    const isLast = at === baselines.length - 1;
    return {
      ...(isLast && tfidf),
      label,
      about,
      estimate: tfidf.standing?.scores[at],
      leads: leadsOf(tfidf.standing, isLast ? at : 0),
    };
  };
  const space = (own: Entered): Line => ({
    ...own,
    estimate: own.standing?.scores.at(-1),
    leads: leadsOf(own.standing, baselines.length),
  });
  return [...baselines.map(baseline), ...spaces.map(space)];
}

const isAhead = (lead: Estimate | undefined) => lead !== undefined && lead.interval[0] > 0;
const isBehind = (lead: Estimate | undefined) => lead !== undefined && lead.interval[1] < 0;
const span = ({ interval: [low, high] }: Estimate, format: (value: number) => string) =>
  `${format(low)} to ${format(high)}`;

function leadInWords([name, lead]: [string, Estimate], measure: Measure): string {
  const meaning = isAhead(lead) ? "clearly better" : isBehind(lead) ? "clearly worse" : "too close to call";
  return `Its lead over “${name}” is ${measure.lead(lead.value)} (95%: ${span(lead, measure.lead)}): ${meaning}.`;
}

function table(context: Context, { title, measure, lines, reason, doubt }: Panel, mostTicks: number): Content {
  const [low, high] = extent(
    lines.flatMap(({ estimate }) => estimate?.interval ?? []),
    0.06,
  );
  const x = scaleLinear([measure.isError ? 0 : Math.max(0, low), measure.isError ? high : Math.min(1, high)], [0, 100]);
  const ticks = x.ticks(3).filter((_, at, all) => all.length <= mostTicks || at % 2 === 0);
  const at = (value: number) => styleMap({ left: `${x(value)}%` });
  const rival = lines.findLast(({ about }) => about)?.estimate;
  const grid = [ticks.map((tick) => html`<u style=${at(tick)}></u>`), rival && html`<s style=${at(rival.value)}></s>`];
  const scored = ({ leads }: Line, estimate: Estimate) => {
    const [from, to] = estimate.interval;
    const working = html`<span>${reason(estimate.value)}</span>
      <span>The 95% interval is ${span(estimate, measure.score)}. ${doubt}</span>
      ${leads.map((lead) => html`<span>${leadInWords(lead, measure)}</span>`)}`;
    return html`<td class="drawn"><span class="unseen">${span(estimate, measure.score)}</span>
      <span class="track" aria-hidden="true">${grid}
        <i style=${styleMap({ left: `${x(from)}%`, width: `${x(to) - x(from)}%` })}></i>
        <b style=${at(estimate.value)}></b></span></td>
      <td>${why(measure.score(estimate.value), working)}</td>`;
  };
  const unscored = ({ label, error, isRunning, start }: Line) => {
    const run = start && html`<button class="link" aria-label="Run ${label}" @click=${start}>Run</button>`;
    const state = run ?? failureNote(context, error) ?? (isRunning ? "Working…" : "Waiting");
    return html`<td colspan="2" class="start muted">${state}</td>`;
  };
  // A slide drops no lit row, and any of these may be the one that the verdict names.
  const row = (line: Line) => html`<tr class="lit ${line.about ? "baseline" : ""}">
    <td>${line.about ? why(line.label, line.about) : line.label}</td>
    ${line.estimate ? scored(line, line.estimate) : unscored(line)}</tr>`;
  const tick = (value: number) =>
    html`<span style=${at(value)}>${measure.isError ? `${+value.toPrecision(6)}` : percent(value)}</span>`;
  const shown = lines.filter(({ start }) => !(start && context.isOnSlide));
  return html`<section><h3>${title}</h3><table class="numbers dots" aria-label=${title}>
    <thead class="unseen"><tr><th>space</th><th>95% interval</th><th>score</th></tr></thead>
    <tbody>${shown.map(row)}</tbody>
    <tfoot aria-hidden="true"><tr><td></td>
      <td class="drawn"><span class="ticks">${rival && ticks.map(tick)}</span></td><td></td></tr></tfoot>
    </table></section>`;
}

export function scores(context: Context, panels: Panel[]): Content {
  const tables = panels.map((panel) => table(context, panel, panels.length > 1 ? 3 : 4));
  return html`<div class="scores">${tables}</div>
    <p class="legend"><span>A bar is a 95% interval. The dashed line is tf-idf’s score.</span></p>`;
}

/** Whether the best space is better than tf-idf, and than not trying, by more than luck. */
export function verdict({ lines, measure }: Panel, items: string): Content {
  const sign = measure.isError ? -1 : 1;
  const byScore = (a: Line, b: Line) => sign * ((b.estimate?.value ?? 0) - (a.estimate?.value ?? 0));
  const tfidf = lines.findLast(({ about }) => about);
  const spaces = lines.filter(({ about, estimate }) => !about && estimate).sort(byScore);
  const [best] = spaces;
  const [[trivial, overTrivial] = []] = tfidf?.leads ?? [];
  const lead = best?.leads.at(-1)?.[1];
  const trying = html`“${trivial}”`;
  if (!isAhead(overTrivial) && !isAhead(best?.leads[0]?.[1]))
    return html`On ${items}, nothing is clearly better than ${trying}.`;
  if (!best || !lead)
    return html`On ${items}, tf-idf beats ${trying}, item by item. Press Run to see if other vectors do better.`;
  const name = html`<strong>${best.label}</strong>`;
  const reason = `The two are compared item by item. ${leadInWords(["tf-idf", lead], measure)}`;
  const by = why(measure.lead(Math.abs(lead.value)), reason);
  if (isAhead(lead)) return html`On ${items}, ${name} beats tf-idf by ${by}, which is more than luck would give.`;
  if (isBehind(lead))
    return html`On ${items}, <strong>tf-idf</strong> beats ${best.label}${spaces.length > 1 && ", the best of the rest,"} by ${by},
      which is more than luck would give.`;
  const winners = isAhead(overTrivial)
    ? isAhead(best.leads[0]?.[1])
      ? "Both beat"
      : "Only tf-idf beats"
    : `Only ${best.label} beats`;
  return html`On ${items}, tf-idf and ${name} are ${why("too close to call", reason)}. ${winners} ${trying}.`;
}

export function mistakesHeading(listed: number, all = listed): Content {
  return html`<h3>The worst ${all > listed && `${listed} of ${amount(all)}`} mistakes</h3>`;
}

export function scoreRows(panels: Panel[]): Rows {
  const cells = (estimate?: Estimate) => [estimate?.value, estimate?.interval[0], estimate?.interval[1]];
  const rowsOf = ({ title, lines }: Panel) =>
    lines.flatMap(({ label, about, estimate, leads }) =>
      estimate ? [[title, label, ...cells(estimate), ...cells(about ? undefined : leads.at(-1)?.[1])]] : [],
    );
  return [
    ["measure", "space", "score", "low", "high", "lead over tf-idf", "lead, low", "lead, high"],
    ...panels.flatMap(rowsOf),
  ];
}
