import type { Exposure } from "../../generated/engine/engine.js";
import { setting } from "../../ui/controls.ts";
import { amount, counted, percent } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { abilitiesOf, applies } from "../shared/models.ts";
import { divergence } from "./loss.ts";

export function coverage(context: Context): Screen {
  const { settings } = context;
  const run = context.use("run", {});
  const canSubsample = applies(settings, "subsample");
  const subsamples = canSubsample && settings.subsample > 0;
  const kept = ({ kept, count }: Exposure) =>
    why(
      percent(kept),
      subsamples && run
        ? `√(t/f) + t/f, at most 1, where t is ${settings.subsample} and f is ${amount(count)} out of ` +
            `${amount(run.words)} words.`
        : "Without subsampling, every occurrence is kept.",
    );
  const { predicts, readsBothWays } = abilitiesOf(settings);
  const turn = readsBothWays ? "read" : predicts === "counts" ? "the row of a cell" : "the centre of a window";
  const visits = ({ word, visits }: Exposure) =>
    why(amount(visits), `“${word}” was ${turn} this often in ${counted(settings.epochs, "epoch")}.`);
  const row = (each: Exposure) => tableRow(html`<bdi>${each.word}</bdi>`, amount(each.count), kept(each), visits(each));
  const table = (title: string, rows: Exposure[]): Content =>
    html`<section><h3>${title}</h3><table class="numbers outputs">
      ${tableHead("", "count", "kept", "trained")}
      <tbody>${rows.map(row)}</tbody>
  </table></section>`;
  const frequent = run && table("Most frequent", run.mostFrequent);
  const rare = run && table("Least trained", run.leastTrained);
  const keptShare =
    run &&
    why(
      percent(run.kept / run.words),
      `About ${amount(Math.round(run.kept))} of ${amount(run.words)} words: ` +
        `each word’s count times its chance of being kept.`,
    );
  const warning = run && run.hardlyTrained > 0 && " Do not trust their neighbours.";
  return {
    question: "What did the model get to see?",
    sentence:
      "Subsampling skips most uses of the commonest words. " +
      "Rare words get few updates, and stay near their random start.",
    controls: [canSubsample && setting(context, "subsample"), setting(context, "minCount")],
    main: run && html`${divergence(run)}<div class="columns wide">${frequent}${rare}</div>`,
    explain:
      run &&
      html`<h3>Subsampling</h3>
      <p>An epoch keeps ${keptShare} of the text.</p>
      <h3>Hardly trained</h3>
      <p>${amount(run.hardlyTrained)} of ${counted(run.vocabulary, "word")} had fewer than ${run.hardlyTrainedBelow}
      turns.${warning}</p>`,
    tryThis:
      canSubsample &&
      (subsamples
        ? "Set subsampling to 0, and compare the time under Two runs."
        : "Set subsampling to 0.001, the usual value for a corpus. How much of this text is left?"),
  };
}
