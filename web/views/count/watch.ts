import type { CountingStep, Fragment } from "../../generated/engine/engine.js";
import { clamp } from "../../project/fields.ts";
import { valuesOf } from "../../project/options.ts";
import { iconButton } from "../../ui/controls.ts";
import { amount, short } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { contextWord, excerpt, type Role, target } from "../../ui/words.ts";
import { matrixGrid } from "../shared/matrix.ts";
import { contextChoice, windowSlider } from "../shared/settings.ts";
import { STATE } from "./manifest.ts";

const WORD_MS = 650;

export function watch(context: Context): Screen {
  const words = context.summary.text?.keptTokens ?? 0;
  const [state, update] = context.state(STATE);
  const position = clamp(state.wordsCounted, 1, words);
  const [wantsToPlay, setPlaying] = context.transient("playing", false);
  const playing = wantsToPlay && position < words;
  const step = context.use("watch", { position });
  const go = (to: number) => update({ wordsCounted: clamp(to, 1, words) });
  const jump = (to: () => number) => () => {
    setPlaying(false);
    go(to());
  };
  const latest = () => clamp(valuesOf(STATE, context.latest).wordsCounted, 1, words);
  const toggle = () => {
    if (position === words) go(1);
    setPlaying(!playing);
  };
  const reset = iconButton(
    "reset",
    "Reset",
    jump(() => 1),
  );
  const back = iconButton(
    "back",
    "Back",
    jump(() => latest() - 1),
    { disabled: position === 1 },
  );
  const next = iconButton(
    "next",
    "Step",
    jump(() => latest() + 1),
    { primary: true, disabled: position === words },
  );
  const player = html`<div class="buttons">
    ${reset}${back}
    ${next}
    ${iconButton(playing ? "pause" : "play", playing ? "Pause" : "Play", toggle)}
  </div>`;
  const byDocument = context.settings.context === "document";
  return {
    question: "Where do the counts come from?",
    sentence: byDocument
      ? "Each word in turn adds 1 to its row, in its document’s column."
      : "A window slides along the text. The word at its centre adds 1 for each other word inside.",
    controls: [{ name: "play", content: player }, windowSlider(context), contextChoice(context)],
    main: html`<p class="sliding">${step && excerpt(step.excerpt, (fragment) => roleIn(step, fragment))}</p>
      ${matrixGrid(context, {
        label: "Counts so far",
        quantity: "count",
        format: short,
        logarithmic: true,
        upTo: position,
        leading: step && { leadingRows: step.rows, leadingColumns: step.columns },
        selected: step && { word: step.word, row: step.row, column: step.ticks.at(-1)?.column },
        flashes: (word, column) => word === step?.word && step.ticks.some((tick) => tick.context === column),
      })}`,
    explain:
      step && explain(step, `Word ${amount(position)} of ${amount(words)}`, byDocument ? 0 : context.settings.window),
    tryThis:
      position < words
        ? "Before you step, say which cells will go up."
        : "That was the last word, so this is the whole matrix. Step back, and watch the counts fall.",
    tick: playing ? { afterMs: WORD_MS, run: () => go(position + 1) } : undefined,
  };
}

function explain({ word, ticks }: CountingStep, progress: string, window: number): Content {
  const rows = ticks.map((tick) => tableRow(html`${target(word)} × ${contextWord(tick.context)}`, "+1"));
  return html`<h3>${progress}: ${target(word)}</h3>
    ${ticks.length === 0 && html`<p class="muted">It has no neighbour in its sentence, so it adds nothing.</p>`}
    <table class="numbers"><tbody>${rows}</tbody></table>
    ${ticks.length < 2 * window && html`<p class="muted">The window stops at the edge of the sentence.</p>`}`;
}

function roleIn({ centre, ticks }: CountingStep, { position }: Fragment): Role {
  if (position === undefined) return "removed";
  return position === centre ? "target" : ticks.some((tick) => tick.position === position) ? "context" : undefined;
}
