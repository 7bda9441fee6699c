import type { Report } from "../../generated/engine/engine.js";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { tableHead } from "../../ui/table.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { gauge } from "../shared/charts.ts";
import { ENOUGH_TEXT } from "../shared/explored.ts";
import { windowNote } from "../shared/spaces.ts";
import { type Entrant, entrantChoice, entrants } from "./entrants.ts";
import { STATE } from "./manifest.ts";
import { explained, figure, intervalOf } from "./score.ts";
import { SCORE_HEADINGS, scoreCells, useChosenTest } from "./tests.ts";

/** Whether it is in the table until the user says otherwise. */
function isReady({ summary }: Context, { id, kind, enter }: Entrant): boolean {
  const isLittle = !summary.vectors && (summary.text?.tokens ?? 0) < ENOUGH_TEXT / 10;
  if (kind === "pretrained") return isLittle || summary.vectors !== undefined;
  return !isLittle && (kind === "counted" || enter()?.attempt("isTrained", {}, { slot: id }).value === true);
}

export function spaceTable(context: Context): Screen {
  const [{ kind, test, fileControl, refusal }, testControl] = useChosenTest(context);
  const all = entrants(context);
  const [{ entrants: listed }, update] = context.state(STATE);
  const entered = all.filter((entrant) => listed?.includes(entrant.id) ?? isReady(context, entrant));
  const score = ({ id, enter }: Entrant, shared: string[] | undefined, slot: string) =>
    enter()?.attempt("evaluate", !test || !shared ? undefined : { test, shared, listed: false }, {
      slot: `${id} ${slot}`,
    });
  const alone = entered.map((entrant) => score(entrant, [], "alone"));
  const reports = alone.flatMap((attempt) => attempt?.value ?? []);
  const isComplete = alone.every((attempt) => attempt && !attempt.pending && (attempt.value || attempt.error));
  const shared = isComplete ? reports.map(({ covered }) => covered) : undefined;
  const rows = entered.map((entrant, at) => ({
    ...entrant,
    own: alone[at],
    common: score(entrant, alone[at]?.value && shared, "shared")?.value,
  }));
  const low = Math.min(0, ...rows.map(({ common }) => common?.score.interval?.[0] ?? 0));
  const scores = ({ score }: Report, { score: own }: Report) => {
    const bar = gauge(score.value, [low, 1], score.interval);
    const interval = intervalOf(score, kind);
    return html`<td><strong>${explained(score, kind)}</strong></td><td>${bar}</td><td class="muted">${interval}</td>
      <td class="muted">${figure(own.value, kind)} on ${amount(own.covered)}</td>`;
  };
  const row = ({ label, own, common, enter }: (typeof rows)[number]) => {
    const unscored = html`<td colspan="4" class="start muted">${own?.error?.message ?? "…"}</td>`;
    const name = html`<td>${label}${windowNote(enter())}</td>`;
    return html`<tr>${name}${common && own?.value ? scores(common, own.value) : unscored}</tr>`;
  };
  const common = rows.find((row) => row.common)?.common?.score;
  const total = amount(reports[0]?.score.total ?? 0);
  const heading = common
    ? html`On the <strong>${amount(common.covered)}</strong> of ${total} items that they share`
    : entered.length
      ? "…"
      : "Choose some spaces.";
  const trainingNote = context.summary.text ? "A model that has not been trained yet is trained when you tick it." : "";
  return {
    remark: refusal ?? "",
    data: {
      label: "Scores",
      rows: () => [
        ["space", ...SCORE_HEADINGS],
        ...rows.map(({ label, common }) => [label, ...scoreCells(common?.score)]),
      ],
    },
    question: "Which vectors are best?",
    sentence:
      "A fair race uses only the items that every space covers. Where two intervals overlap much, it may be a tie.",
    controls: [testControl, fileControl],
    main: html`<p class="headline">${heading}</p>
      <div class="scrolls"><table class="numbers race">
        ${tableHead("space", "score", "", "95% interval", "on its own items")}<tbody>${rows.map(row)}</tbody>
      </table></div>`,
    explain: html`${entrantChoice(all, entered, (entrants) => update({ entrants }))}
      <p class="muted">${trainingNote}</p>`,
    tryThis: "Change the test. Does the same space still win?",
  };
}
