import type { Atlas, Projection } from "../../generated/engine/engine.js";
import { LIMITS } from "../../generated/tables.ts";
import { setting } from "../../ui/controls.ts";
import { amount, percent } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { picker } from "../../ui/picker.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import type { TabOf } from "../manifest.ts";
import { useExplored } from "../shared/explored.ts";
import further from "../shared/further.css?inline";
import { checkBox, useEnds } from "../shared/inputs.ts";
import { useNeighbours } from "../shared/neighbours.ts";
import { atlasOf } from "./canvas.ts";
import { clusters } from "./clusters.ts";
import { documents } from "./documents.ts";
import { type manifest, STATE } from "./manifest.ts";
import own from "./view.css?inline";
import { wordCountChoice } from "./word-count.ts";

export const styles = further + own;

const ISOLATED = 60;
const SENTENCES: Record<Projection, string> = {
  umap: "UMAP moves each word beside its nearest neighbours. Clusters mean something; the gaps between them do not.",
  pca: "PCA looks along the two directions in which the words differ most, and loses all the others.",
  words: "The difference between two words is a direction. Each word is placed by its cosine with two of them.",
};

export function render(context: Context, projection: TabOf<typeof manifest>): Screen {
  if (projection === "clusters") return clusters(context);
  if (projection === "documents") return documents(context);
  const [state, update] = context.state(STATE);
  const [zoom, onZoom] = context.field(STATE.zoom);
  const explored = useExplored(context, { enough: 0 });
  const space = explored.context;
  const [across, acrossControl] = useEnds(context, STATE.across, "Across");
  const [up, upControl] = useEnds(context, STATE.up, "Up");
  const axes = projection === "words" ? [across, up] : [];
  const around = state.extent === "isolated" ? space?.word : undefined;
  const count = state.wordCount ?? (around === undefined ? 10_000 : ISOLATED);
  const atlas = space?.use("atlas", { projection, count, around, axes });
  const near =
    space &&
    useNeighbours(
      space,
      { by: `Closest to “${space.word}” in the full space`, settings: {} },
      { across: false, count: 7 },
    );
  const pick = (word: string) => context.set({ word });
  const howMany = wordCountChoice(context, count);
  const isolate = checkBox("picture", "Isolate", state.extent === "isolated", (isOn) =>
    update({ extent: isOn ? "isolated" : undefined, wordCount: undefined }),
  );
  const search = { name: "word", content: space && picker(space, { label: "Find a word", value: space.word, pick }) };
  const isOff = atlas && space && !`\n${atlas.words}\n`.includes(`\n${space.word}\n`);
  const offNote = isOff ? `“${space.word}” is not among these words: isolate it. ` : "";
  return {
    ...explored.screen,
    data: atlas && { label: "Map coordinates", rows: () => coordinates(atlas) },
    question: "What does the whole space look like?",
    sentence: SENTENCES[projection],
    controls:
      projection === "words"
        ? [search, acrossControl, upControl, explored.control]
        : [search, explored.control, isolate, howMany],
    more: [
      ...(projection === "words" ? [howMany, isolate] : []),
      ...(explored.screen.more ?? []),
      projection === "umap" && setting(context, "seed"),
    ],
    main:
      atlas &&
      space &&
      html`${atlasOf({ atlas, chosen: space.word, near: near?.scored ?? [], axes, pick, zoom, onZoom })}
        <p class="legend"><span>${offNote}${caption(atlas)}</span></p>`,
    explain: near && [near.explanation, near.content],
    tryThis:
      projection === "words"
        ? "Zoom into a corner. Which words did you not expect there?"
        : space && space.summary.vocabulary < 1000
          ? "Choose word2vec under Vectors to see 10,000 words at once."
          : "Are the word’s true neighbours beside it on the map? Compare with the other layout.",
  };
}

function caption({ places, varianceShown, neighboursKept, isFromSvd }: Atlas): Content {
  const variance = "The words are scaled to length 1 and centred. This is the two directions’ share of their variance.";
  const kept =
    `For up to ${LIMITS.mapJudgedWords} words, the nearest ${LIMITS.mapNeighbours} on the map (fewer on ` +
    `a small one) are compared with the nearest in the space.`;
  const ending = neighboursKept === undefined ? "." : " and ";
  return [
    `${amount(places.length / 8)} words${isFromSvd ? ", laid out from their SVD" : ""}. `,
    varianceShown !== undefined && html`It keeps ${why(percent(varianceShown), variance)} of the variance${ending}`,
    neighboursKept !== undefined &&
      html`${varianceShown === undefined && "It keeps "}${why(percent(neighboursKept), kept)} of nearest neighbours
        together, so trust the cosines.`,
    varianceShown === undefined && neighboursKept === undefined && "Drag to move, and scroll to zoom.",
  ];
}

function coordinates({ words, places }: Atlas): (string | number | undefined)[][] {
  const numbers = new Float32Array(places.slice().buffer);
  return [["word", "x", "y"], ...words.split("\n").map((word, at) => [word, ...numbers.subarray(2 * at, 2 * at + 2)])];
}
