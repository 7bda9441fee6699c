import type { Atlas, Projection } from "../../generated/engine/engine.js";
import { select, setting, steps } from "../../ui/controls.ts";
import { amount, percent } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { picker } from "../../ui/picker.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { useExplored } from "../shared/explored.ts";
import further from "../shared/further.css?inline";
import { checkBox, useEnds } from "../shared/inputs.ts";
import { useNeighbours } from "../shared/neighbours.ts";
import { atlasOf } from "./canvas.ts";
import own from "./view.css?inline";

export const styles = further + own;

const LIMITS = [100, 1000, 10_000, 50_000];
const ISOLATED = 60;
const SENTENCES: Record<Projection, string> = {
  umap: "UMAP moves each word beside its nearest neighbours. Clusters mean something; the gaps between them do not.",
  pca: "PCA looks along the two directions in which the words differ most, and loses all the others.",
  words: "The difference between two words is a direction. Each word is placed by its cosine with two of them.",
};

export function render(context: Context): Screen {
  const { options } = context;
  const [step, tabs] = steps(
    context,
    [
      ["umap", "Neighbours (UMAP)"],
      ["pca", "PCA"],
      ["words", "Axes of words"],
    ],
    "umap",
  );
  const projection = step as Projection;
  const explored = useExplored(context, { enough: 0 });
  const space = explored.context;
  const [across, acrossControl] = useEnds(context, "across", ["she", "he"], "Across");
  const [up, upControl] = useEnds(context, "up", ["rich", "poor"], "Up");
  const axes = projection === "words" ? [across, up] : [];
  const around = options.picture === "isolated" ? space?.word : undefined;
  const count = Math.max(1, Math.floor(Number(options.limit)) || (around === undefined ? 10_000 : ISOLATED));
  const atlas = space?.use("atlas", { projection, count: Math.min(count, 2 ** 31), around, axes });
  const near =
    space &&
    useNeighbours(
      space,
      { by: `Closest to “${space.word}” in the full space`, settings: {} },
      { across: false, count: 7 },
    );
  const pick = (word: string) => context.set({ word });
  const limits = [...new Set([...LIMITS, count])]
    .sort((a, b) => a - b)
    .map((limit): [string, string] => [`${limit}`, amount(limit)]);
  const limit = { name: "limit", content: select("Words", limits, `${count}`, (limit) => context.set({ limit })) };
  const isolate = checkBox("picture", "Isolate", options.picture === "isolated", (isOn) =>
    context.set({ picture: isOn ? "isolated" : undefined, limit: undefined }),
  );
  const search = { name: "word", content: space && picker(space, { label: "Find a word", value: space.word, pick }) };
  const isOff = atlas && space && !`\n${atlas.words}\n`.includes(`\n${space.word}\n`);
  return {
    ...explored.screen,
    steps: tabs,
    data: atlas && { label: "Map coordinates", rows: () => coordinates(atlas) },
    question: "What does the whole space look like?",
    sentence: SENTENCES[projection],
    controls:
      projection === "words"
        ? [search, explored.control, acrossControl, upControl]
        : [search, explored.control, limit, isolate],
    more: [
      ...(projection === "words" ? [limit, isolate] : []),
      ...(explored.screen.more ?? []),
      projection === "umap" && setting(context, "seed"),
    ],
    main:
      atlas &&
      space &&
      html`${atlasOf({ atlas, chosen: space.word, near: near?.scored ?? [], axes, pick })}
        <p class="legend"><span>${isOff ? `“${space.word}” is not among these words: isolate it. ` : ""}${caption(atlas)}</span></p>`,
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
    "For up to 200 words, the nearest 15 on the map (fewer on a small one) are compared with the nearest in the space.";
  return [
    `${amount(places.length / 8)} words${isFromSvd ? ", laid out from their SVD" : ""}. `,
    varianceShown !== undefined &&
      html`It keeps ${why(percent(varianceShown), variance)} of the variance${neighboursKept === undefined ? "." : " and "}`,
    neighboursKept !== undefined &&
      html`${varianceShown === undefined && "It keeps "}${why(percent(neighboursKept), kept)} of nearest neighbours together, so trust the cosines.`,
    varianceShown === undefined && neighboursKept === undefined && "Drag to move, and scroll to zoom.",
  ];
}

function coordinates({ words, places }: Atlas): (string | number | undefined)[][] {
  const numbers = new Float32Array(places.slice().buffer);
  return [
    ["word", "x", "y"],
    ...words
      .split("\n")
      .map((word, at) => [word, ...[...numbers.subarray(2 * at, 2 * at + 2)].map((value) => value.toPrecision(6))]),
  ];
}
