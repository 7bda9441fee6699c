import { live } from "lit/directives/live.js";
import { valuesOf } from "../../project/options.ts";
import { inputValue } from "../../ui/element.ts";
import { counted, percent, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import { tableRow } from "../../ui/table.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { joined } from "../../ui/words.ts";
import { abilitiesOf } from "../shared/models.ts";
import { STATE } from "./manifest.ts";

export function nextWord(context: Context): Screen {
  const [{ opening: text = context.word }, update] = context.state(STATE);
  const found = context.use("nextWord", { text, count: 9 });
  const type = (opening: string) => update({ opening });
  const onInput = (event: Event) => type(inputValue(event));
  const box = html`<input class="start" type="text" dir="auto" aria-label="The start of a sentence"
    placeholder="Start a sentence"
    .value=${live(valuesOf(STATE, context.latest).opening ?? text)} @input=${onInput} />`;
  const { equation, name, num, result, sup, symbol } = math;
  const surprise = Math.log(found?.perplexity ?? 1);
  const rows = found?.read.map(({ word, score }) =>
    tableRow(html`<bdi>${word}</bdi>`, real(score, 4), real(-Math.log(score))),
  );
  const working =
    found?.perplexity !== undefined &&
    equation(
      name("perplexity"),
      sup(symbol("e"), name("mean")),
      sup(symbol("e"), num(real(surprise))),
      result(real(found.perplexity, 1)),
    );
  const skipped = found && joined(found.skipped.map((word) => `“${word}”`));
  const reads = abilitiesOf(context.settings).readsBothWays
    ? "The forward LSTM reads the whole sentence so far"
    : `The model reads the sentence’s last ${counted(context.settings.window, "word")}`;
  return {
    question: "Which word comes next?",
    sentence: `${reads}, and gives every word a probability. Select one to go on.`,
    query: html`<strong dir="auto">${text} …</strong>`,
    controls: [{ name: "query", content: box }],
    main:
      found &&
      ranking(found.next, {
        largest: 1,
        format: percent,
        onSelect: (word) => type(`${text} ${word}`.trim()),
      }),
    explain:
      found &&
      html`<h3>How surprising is your text?</h3>
      <table class="numbers">
        <thead><tr><th>word</th><th>probability</th><th>−ln</th></tr></thead>
          <tbody>${rows}</tbody>
      </table>
      ${working}
      <p class="muted">On average the model was as unsure as if it chose among that many words.</p>
      ${found.skipped.length > 0 && html`<p class="muted">Skipped, as not in the vocabulary: ${skipped}</p>`}`,
    tryThis: "Type a sentence from the text, and then the same words in another order. Which has the lower perplexity?",
  };
}
