import type { ShortVectors } from "../../generated/engine/engine.js";
import { SELECTION } from "../../project/options.ts";
import { iconButton, setting } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Attempt, Context, Screen } from "../../ui/view.ts";
import { castOf } from "../shared/cast.ts";
import { modelChoice, trainedModel } from "../shared/models.ts";
import { contextChoice, otherPicker, windowSlider, wordPicker } from "../shared/settings.ts";
import { BEATS, lightUp, type Pointed, type Scene } from "./scene.ts";
import { stages } from "./stages.ts";
import { takeaway } from "./wording.ts";
import "./wires.ts";

export { default as styles } from "./view.css?inline";

const BEAT_MS = 8000;

export function render(given: Context): Screen {
  // The Weight stage shows a weighting even where the settings stop at raw counts.
  const context = given.under({ weight: given.settings.weight === "tfidf" ? "tfidf" : "ppmi" });
  const isText = context.summary.text !== undefined;
  const found = context.use("overview", castOf(context));
  const glimpse = (model: Context["settings"]["model"]): Attempt<ShortVectors> =>
    context.attempt("glimpse", found && { words: found.words, contexts: found.contexts }, {
      slot: model,
      settings: { model },
    });

  const labels = BEATS.filter((beat) => isText || (beat !== "Text" && beat !== "Predict"));
  const [asked, go] = context.field(SELECTION.beat);
  const at = asked && Math.min(asked, labels.length);
  const [wantsToPlay, setPlaying] = context.transient("playing", false);
  const isPlaying = wantsToPlay && at !== undefined;
  const toggle = () => {
    setPlaying(!isPlaying);
    if (at === undefined) go(1);
  };
  const goOn = () => {
    const next = at && at < labels.length ? at + 1 : undefined;
    setPlaying(next !== undefined);
    go(next);
  };

  const [pointed, point] = context.transient<Pointed>("pointed", {});
  const compressed = glimpse("svd");
  const scene: Scene | undefined = found && {
    context,
    found,
    compressed,
    predicted: isText ? glimpse(trainedModel(context.settings)) : undefined,
    pointed,
    point,
    lit: lightUp(pointed, found, compressed.value),
    beat: at === undefined ? undefined : labels[at - 1],
    hasReached: (beat) => at === undefined || labels.indexOf(beat) < at,
  };
  const play = iconButton(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", toggle, { primary: true });
  return {
    question: isText ? "How do sentences become meaning?" : "How do counts become meaning?",
    sentence: `Follow three words through every stage. Point at anything to light its way${
      context.canFollow({ view: "count" }) ? ", or select a stage to go inside" : ""
    }.`,
    controls: [{ name: "play", content: play }, wordPicker(context), otherPicker(context, found?.words[1])],
    more: [contextChoice(context), windowSlider(context), setting(given, "weight"), isText && modelChoice(context)],
    main:
      scene &&
      html`<div class="stages" @pointerleave=${() => point({})}>${stages(scene)}
        <tesguino-wires .scene=${scene}></tesguino-wires></div>`,
    takeaway: scene && takeaway(scene),
    beats: { labels, at, go },
    tick: isPlaying ? { afterMs: BEAT_MS, run: goOn } : undefined,
  };
}
