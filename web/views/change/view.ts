import { comparePeriods, periodDefaults } from "../../engine/change.ts";
import { ask } from "../../engine/client.ts";
import { hasSides } from "../../engine/groups.ts";
import { rangeInput, setting, slider } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import { picker } from "../../ui/picker.ts";
import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import further from "../shared/further.css?inline";
import { groupByChoice, lackOfGroups, useSides } from "../shared/groups.ts";
import { useCorpus } from "./corpora.ts";
import { neighbours, trail } from "./history.ts";
import { type manifest, STATE } from "./manifest.ts";
import { ranking } from "./ranking.ts";
import own from "./view.css?inline";

export const styles = further + own;

const UNDATED = "The documents have no years in their names, so their order stands in for time.";
/** What the engine builds for each period, whichever model is chosen. */
const RECIPE = { model: "svd", weight: "ppmi", context: "window", maxContexts: 0 } as const;

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const { options } = context;
  const { corpus, isPair, byGroups, control, files, refusal } = useCorpus(context);
  const [{ periodCount: count }, update] = context.state(STATE);
  // A stand-in has defaults of its own size, so only what the user chose is passed on.
  const chosen = Object.fromEntries(
    (["window", "dimensions"] as const).flatMap((name) => (options[name] ? [[name, Number(options[name])]] : [])),
  );
  const allGroups = byGroups ? { keepGroups: [] } : {};
  const settings = corpus && { ...corpus.settings, ...periodDefaults(corpus.summary), ...chosen, ...allGroups };
  const lack = corpus && byGroups && lackOfGroups(corpus);
  const groups = corpus && byGroups && !lack ? useSides(corpus) : undefined;
  const division = { count, between: groups?.sides ?? [] };
  const key = corpus && JSON.stringify([corpus.source.id, settings, division]);
  const list = corpus?.use("periods", lack || byGroups === undefined ? undefined : division, { settings: allGroups });
  const building = context.wait(
    "periods",
    list && key,
    async (job) => corpus && settings && comparePeriods(corpus.source, settings, division, job),
  );
  const compared = building.pending ? undefined : building.value;
  const isKnown = options.word !== undefined && corpus?.word.toLowerCase() === options.word.toLowerCase();
  // The chosen word may be missing only from the group that other views are limited to.
  const ranked = compared?.words.find(({ word }) => word === options.word) ?? compared?.words[0];
  const word = (isKnown ? undefined : ranked?.word) ?? corpus?.word ?? "";
  const tracing = context.wait("history", compared && `${key} ${word}`, async (job) => {
    return (
      corpus &&
      settings &&
      compared &&
      ask(corpus.source, settings, "history", { ...division, word, spaces: compared.spaces }, job)
    );
  });
  const pick = (word: string) => context.set({ word });
  const shown = { word, compared, history: tracing.pending ? undefined : tracing.value, list, pick, byGroups };
  const screen = tab === "ranking" ? ranking(shown) : tab === "path" ? trail(shown) : neighbours(shown);
  const error = building.error ?? tracing.error;
  const resume = error?.code === "aborted" && html`<button class="button" @click=${context.retry}>Go on</button>`;
  const failure = error && html`<div class="failure" role="alert"><p>${error.message}</p>${resume}</div>`;
  const toGroups = html`<button class="link" @click=${() => update({ against: "groups" })}>Compare its groups
    instead</button>`;
  const undated = html`${UNDATED} ${corpus && hasSides(corpus.summary.grouping) && toGroups}`;
  const find = {
    name: "word",
    content: corpus && picker(corpus, { label: "Find a word", value: word, pick, settings: allGroups }),
  };
  const periods = !isPair &&
    !byGroups && {
      name: STATE.periodCount.attribute,
      content: rangeInput("Periods", count, { min: 2, max: 6 }, (periodCount) => update({ periodCount })),
    };
  const settable = { ...context, settings: settings ?? context.settings };
  return {
    ...screen,
    main: lack || (failure ?? screen.main),
    usesAllGroups: byGroups || isPair,
    ownSpaces: settings && [{ ...settings, ...RECIPE }],
    files,
    data: compared && {
      label: "Changes",
      rows: () => [
        ["word", "first uses", "last uses", "moved", "by chance", "score"],
        ...compared.words.map(({ word, uses, distance, expected, score }) => [
          word,
          ...uses,
          distance,
          expected,
          score,
        ]),
      ],
    },
    remark: refusal ?? (list?.isDated === false && !isPair && !byGroups ? undated : ""),
    credit: corpus?.source.sample && `${corpus.source.sample.title}: ${corpus.source.sample.credit}`,
    controls: groups ? [...groups.controls, control, find] : [find, periods, control],
    more: [
      corpus?.source === context.source && groups !== undefined && groupByChoice(context),
      setting(settable, "window"),
      slider(settable, "dimensions", { min: 10, max: 200, step: 10 }),
      setting(context, "seed"),
    ],
  };
}
