import type { Neighbour } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import type { Changes, Options } from "../../project/options.ts";
import { asText } from "../../project/text-form.ts";
import { select, setting } from "../../ui/controls.ts";
import { amount, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Control, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { evidence } from "../shared/evidence.ts";
import { failureNote } from "../shared/failure.ts";
import { applies, modelOf, OFFERED_MODELS, REFIT } from "../shared/models.ts";
import { wordPicker } from "../shared/settings.ts";
import { lossCurve, lossFigure } from "./loss.ts";
import { STATE } from "./manifest.ts";
import { overlap } from "./overlap.ts";

const ADJUSTABLE = ["window", "dimensions", "epochs", "learningRate", "seed"] as const;

export function runs(context: Context): Screen {
  const [{ versus }, update] = context.state(STATE);
  const differences = differencesOf(versus, context.settings);
  const changesModel = ["model", "output", "subwords"].some((name) => name in differences);
  // The engine reads text as it does in attributes, and says what is wrong with it.
  const second = context.under({ ...(changesModel && REFIT), ...differences } as Partial<Settings>);
  const settings = second.attempt("describe", {}, { slot: "second" }).value?.settings as Settings | undefined;
  const firstRun = context.attempt("run", {}, { slot: "first" }).value;
  const rare = firstRun?.examples[1];
  const change = (changes: Changes) => {
    const entries = Object.entries({ ...differences, ...changes }).filter(([, value]) => value !== undefined);
    update({ versus: entries.map(([name, value]) => `${name}:${asText(value ?? "")}`) });
  };
  const listed: Neighbour[] = [];
  const columns = [
    column(context, context.settings, "first", rare, listed),
    column(second, settings, "second", rare, listed),
  ];
  const fields = secondControls(settings ?? context.settings, differences, change).map(({ content }) => content);
  return {
    question: "Which run does better?",
    sentence: "Two runs on the same text: what each costs, and what it learns of a frequent word and a rare one.",
    controls: [wordPicker(context)],
    main: html`<div class="columns runs">${columns}</div>${evidence(context, listed)}`,
    takeaway: overlap(context, second),
    explain: html`<h3>The second run</h3><div class="fields">${fields}</div>`,
    tryThis: "Give both runs one model and different seeds. How much of a difference is only chance?",
  };
}

/** How the second run differs. By default it is the menu's second model, or its first against that. */
function differencesOf(versus: string[] | undefined, settings: Settings): Options {
  if (versus === undefined) {
    const [usual, rival] = OFFERED_MODELS.map((model) => model.settings.model);
    return { model: settings.model === rival ? usual : rival };
  }
  return Object.fromEntries(versus.map((item) => item.split(":")));
}

function secondControls(settings: Settings, differences: Options, change: (changes: Changes) => void): Control[] {
  const choose = (id: string) => change({ ...REFIT, ...OFFERED_MODELS.find((model) => model.id === id)?.settings });
  const models = select(
    "Model",
    OFFERED_MODELS.map(({ id, label }) => [id, label]),
    modelOf(settings).id,
    choose,
  );
  return [
    { name: "model", content: models },
    ...ADJUSTABLE.filter((name) => applies(settings, name)).map((name) =>
      setting({ latest: differences, settings, set: change }, name),
    ),
  ];
}

/** Adds the words that it shows to `listed`. */
function column(
  context: Context,
  settings: Settings | undefined,
  slot: string,
  rare: string | undefined,
  listed: Neighbour[],
): Content {
  const { value: run, error: stopped } = context.attempt("run", {}, { slot });
  const list = (word: string | undefined, kind: string) => {
    const { value, error } = context.attempt("neighbours", word === undefined ? undefined : { word, count: 4 }, {
      slot: `${slot} ${kind}`,
      settings: { measure: "cosine" },
    });
    listed.push(...(value ?? []));
    const format = (score: number, other: string) =>
      why(real(score), `The cosine of “${word}” and “${other}” at the end of this run.`);
    const content = value && ranking(value, { format, onSelect: (other) => context.set({ word: other }) });
    const failure = html`<p class="muted">${error?.message}</p>`;
    return html`<section><p>${word && target(word)} <small
      class="muted">${kind}</small></p>${content ?? failure}</section>`;
  };
  const lists = [list(context.word, ""), list(rare, "rare")];
  if (stopped) return html`<section aria-label="The ${slot} run">${failureNote(context, stopped)}</section>`;
  if (!run || !settings) return html`<section><p class="muted">…</p></section>`;
  const window = applies(settings, "window") && `±${settings.window}, `;
  const time = why(`${real(run.seconds)} s`, `The time that ${amount(run.steps)} steps took on this computer.`);
  return html`<section aria-label="The ${slot} run">
    <h3>${modelOf(settings).label} <span class="muted light">${window}seed ${settings.seed}</span></h3>
    <p><span class="muted">time</span> ${time} <span class="muted">· loss</span> ${lossFigure(settings, run)}</p>
    ${run.stoppedEarly ? html`<p class="alarm">${run.stoppedEarly}</p>` : lossCurve(run.losses, settings.epochs)}
    ${!run.stoppedEarly && html`<div class="two-lists">${lists}</div>`}
  </section>`;
}
