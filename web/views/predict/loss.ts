import { svg } from "lit";
import type { Status } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { amount, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { type Box, path, plot, xAxis, yAxis } from "../../ui/plot.ts";
import { scaleLinear } from "../../ui/scale.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { abilitiesOf } from "../shared/models.ts";

export function lossCurve(losses: Status["losses"], epochs: number): Content {
  const draw = ({ width, height, em }: Box) => {
    const values = losses.length > 0 ? losses.map(([, loss]) => loss) : [0, 1];
    const x = scaleLinear([0, epochs], [2.6 * em, width - 0.7 * em]);
    const range: [number, number] = [Math.min(...values) * 0.95, Math.max(...values) * 1.02];
    const y = scaleLinear(range, [height - 2.5 * em, 0.5 * em]).nice(3);
    const curve = path(losses.map(([epoch, loss]) => [x(epoch), y(loss)]));
    return svg`${yAxis(x, y, em)}${xAxis(x, y, em, "epoch", epochs > 1)}<path class="curve" d=${curve} />`;
  };
  return plot("The loss against the epoch", draw, () => [["epoch", "loss"], ...losses], "loss");
}

/** The latest loss, and what it measures. */
export function lossFigure(settings: Settings, { losses, vocabulary }: Pick<Status, "losses" | "vocabulary">): Content {
  const loss = losses.at(-1)?.[1];
  if (loss === undefined) return undefined;
  const recent = "averaged over the latest hundredth of the run";
  const { predicts, drawsNoise, readsBothWays } = abilitiesOf(settings);
  if (predicts === "counts")
    return why(
      real(loss, 4),
      `Half the weighted squared gap between a cell’s log count and the model’s estimate, ${recent}.`,
    );
  if (drawsNoise) {
    const chance = (settings.negatives + 1) * Math.LN2;
    return why(
      real(loss),
      `−ln σ for the real word, plus −ln(1 − σ) for each noise word, ${recent}. ` +
        `Guessing ½ for all gives about ${real(chance)}.`,
    );
  }
  const perplexity = why(
    real(Math.exp(loss), 1),
    `e to the power of the loss. The model is as unsure as if it chose among this many words. ` +
      `Giving every word the same chance scores ${amount(vocabulary)}.`,
  );
  const sampled = readsBothWays
    ? " It counts both directions. With many words, a sample stands for the rare ones."
    : "";
  const entropy = why(
    real(loss),
    `The cross-entropy: −ln of the probability given to the real word, ${recent}.${sampled}`,
  );
  return html`${entropy} <span class="muted">· perplexity</span> ${perplexity}`;
}

/** What a softmax model left out in order to be quick. */
export function bounds(settings: Settings, vocabulary: number, words: number): Content {
  const { maxVocabulary, maxWords } = settings;
  const reason = abilitiesOf(settings).readsBothWays ? "To be quick," : "A softmax scores every word at every step, so";
  const parts = [
    maxVocabulary > 0 && maxVocabulary < vocabulary && `keeps only the ${amount(maxVocabulary)} most frequent words`,
    maxWords > 0 && maxWords < words && `reads about ${amount(maxWords)} words an epoch`,
  ].filter(Boolean);
  return parts.length > 0 && html`<p class="muted">${reason} this model ${parts.join(" and ")}.</p>`;
}

export function divergence(run: { stoppedEarly?: string } | undefined): Content {
  return run?.stoppedEarly && html`<p class="alarm" role="alert">${run.stoppedEarly}</p>`;
}

export const AFTER_DIVERGENCE = "Under More, lower the learning rate. How high can it go before training diverges?";
