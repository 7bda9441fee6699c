// The sentence under the overview: about what is pointed at, else the beat, else the whole.
import type { Angle } from "../../generated/engine/engine.js";
import { amount, counted, real, times } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { contextWord, joined } from "../../ui/words.ts";
import { member } from "../shared/cast.ts";
import type { Beat, Scene } from "./scene.ts";

export function takeaway(scene: Scene): Content {
  if (scene.beat) return ON_BEAT[scene.beat](scene);
  return onPointed(scene) || onTheWhole(scene);
}

const castIn = ({ found }: Scene) => found.words.map((_, at) => member(found.words, at));
const isCloser = ([close, far]: Angle[]) => (close?.cosine ?? -1) > (far?.cosine ?? -1);

function meetings(scene: Scene, at: number): Content {
  const cast = castIn(scene);
  const often = (scene.found.cells[at] ?? []).map(({ count }, word) => html`${amount(count)} for ${cast[word]}`);
  const name = contextWord(scene.found.contexts[at] ?? "");
  const isDocument = scene.context.settings.context === "document";
  return html`How often is ${isDocument ? html`each word in ${name}` : html`${name} nearby`}? ${joined(often)}.`;
}

function onPointed(scene: Scene): Content {
  const { context, pattern, word } = scene.pointed;
  if (context !== undefined) return meetings(scene, context);
  const leaders = pattern === undefined ? undefined : scene.compressed.value?.patterns[pattern];
  if (pattern !== undefined && leaders)
    return `Pattern ${pattern + 1} is a typical row, led by ${leaders.join(", ")}. A word can take it, or take it away (−).`;
  const uses = word === undefined ? undefined : scene.found.uses[word];
  return (
    word !== undefined &&
    html`${castIn(scene)[word]} ${uses !== undefined && `is used ${times(uses)}, and`} becomes a column of numbers at
      each stage. Such a list is called a vector.`
  );
}

function onTheWhole(scene: Scene): Content {
  const { found, compressed, predicted } = scene;
  const [word, close, far] = castIn(scene);
  if (!found.hasClose) return html`No other word shares any company with ${word} yet. A longer text will show more.`;
  const lead = html`Words with similar neighbours get similar numbers, so their arrows point the same way.`;
  if (!far) return lead;
  const spaces = {
    Count: found.byCounts,
    Weight: found.byWeights,
    Compress: compressed.value?.angles,
    Predict: predicted?.value?.angles,
  };
  const dissenters = Object.entries(spaces).flatMap(([name, angles]) => (angles && !isCloser(angles) ? name : []));
  if (dissenters.length > 0)
    return html`${lead} But the stages disagree here: ${joined(dissenters)} ${dissenters.length > 1 ? "do" : "does"} not
      put ${close} nearer to ${word} than ${far} is.`;
  if (found.uses[1] === 1)
    return html`${lead} Here ${close} is nearer to ${word} than ${far} is, but it is used only once. More text would tell.`;
  return html`${lead} No dictionary was used, yet ${close} comes out nearer to ${word} than ${far} does.`;
}

function scores(scene: Scene, angles: Angle[] | undefined): Content {
  const cast = castIn(scene);
  const each = angles?.flatMap(({ cosine }, at) => (cosine === undefined ? [] : html`${cast[at + 1]} ${real(cosine)}`));
  return each && each.length > 0 && html`Here: ${joined(each)}.`;
}

const ON_BEAT: Record<Beat, (scene: Scene) => Content> = {
  Text: (scene) => html`A computer has only the text. Can it tell from their neighbours which words are like
    ${castIn(scene)[0]}?`,
  Count: (scene) => html`First count each word’s company. ${meetings(scene, scene.lit.contexts[0] ?? 0)}`,
  Compare: (
    scene,
  ) => html`Draw each column as an arrow. The cosine scores an angle: 1 is the same direction, 0 is nothing
    shared. ${scores(scene, scene.found.byCounts)}`,
  Weight({ found: { contrast, contexts }, context }) {
    const name = (at: number) => contextWord(contexts[at] ?? "");
    if (context.settings.weight === "tfidf") return "tf-idf turns down words that are in many documents.";
    return html`Common words are near everything. PPMI keeps only what is seen more than chance would give${
      contrast && html`, so ${name(contrast.telling)} outweighs ${name(contrast.common)}`
    }.`;
  },
  Compress: ({ found, compressed: { value } }) =>
    value && value.dimensions < found.columns
      ? `SVD finds patterns in the weights, so ${counted(value.dimensions, "number")} can stand for ${amount(found.columns)}.`
      : "SVD finds patterns in the weights. On a longer text, a few of them stand for thousands of numbers.",
  Predict: (
    scene,
  ) => html`A second way skips the counting: guess each word’s neighbours, and nudge its numbers when wrong.
    ${scores(scene, scene.predicted?.value?.angles)}`,
};
