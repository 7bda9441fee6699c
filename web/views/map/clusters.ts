import type { Clustering, WordCluster } from "../../generated/engine/engine.js";
import { rangeInput, setting } from "../../ui/controls.ts";
import { amount, counted, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { picker } from "../../ui/picker.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { joined, target } from "../../ui/words.ts";
import { pickableRow } from "../shared/charts.ts";
import { useExplored } from "../shared/explored.ts";
import { atlasOf } from "./canvas.ts";
import { STATE } from "./manifest.ts";
import { nameOf, regionsOf } from "./regions.ts";
import { wordCountChoice } from "./word-count.ts";

const USUAL_WORDS = 1000;
const COHESION = "The mean cosine between two of its words.";

export function clusters(context: Context): Screen {
  const [state, update] = context.state(STATE);
  const [zoom, onZoom] = context.field(STATE.zoom);
  const explored = useExplored(context, { enough: 0 });
  const space = explored.context;
  const words = state.wordCount ?? USUAL_WORDS;
  const present = Math.min(words, space?.summary.vocabulary ?? words);
  const count = state.clusterCount ?? Math.min(20, Math.round(Math.sqrt(present)));
  const sorting = space?.use("clusters", { count, words });
  const atlas = space?.use("atlas", { projection: "umap", count: words, axes: [] });
  const chosen = space?.word ?? "";
  const selected = sorting?.clusters.findIndex(({ words }) => words.includes(chosen)) ?? -1;
  const pick = (word: string) => context.set({ word });
  const most = Math.max(count, Math.min(100, present));
  const howMany = rangeInput("Clusters", count, { min: 1, max: most }, (clusterCount) => update({ clusterCount }));
  const regions = sorting && atlas && regionsOf(atlas, sorting);
  return {
    ...explored.screen,
    question: "Which words belong together?",
    sentence: "Each word joins the cluster whose centre has the highest cosine with it. The map only shows the result.",
    controls: [
      { name: "word", content: space && picker(space, { label: "Find a word", value: chosen, pick }) },
      explored.control,
      { name: STATE.clusterCount.attribute, content: howMany },
    ],
    more: [wordCountChoice(context, words), ...(explored.screen.more ?? []), setting(context, "seed")],
    main: sorting &&
      atlas && [
        atlasOf({ atlas, chosen, near: [], axes: [], regions, pick, zoom, onZoom }),
        html`<p class="legend"><span>${caption(sorting, count)}</span></p>`,
      ],
    takeaway: sorting && takeaway(chosen, sorting.clusters[selected], selected),
    explain: sorting && [
      members(sorting, selected, chosen, pick),
      html`<h3>All clusters</h3>`,
      listing({
        head: ["cluster", "words", why("cohesion", COHESION)],
        items: sorting.clusters,
        first: 20,
        noun: "cluster",
        row: (cluster, at) =>
          pickableRow(
            html`<b class="sense-${regions?.all[at]?.colour}">${at + 1}</b> <bdi>${nameOf(cluster)}</bdi>`,
            [amount(cluster.words.length), cluster.cohesion === undefined ? "–" : real(cluster.cohesion)],
            at === selected,
            () => pick(cluster.words[0] ?? chosen),
          ),
      }),
    ],
    data: sorting && { label: "Clusters", rows: () => exported(sorting) },
    tryThis: "Change the seed under More. Which clusters stay together, and which were only one way to cut?",
  };
}

function caption({ clusters, isFromSvd }: Clustering, wanted: number): Content {
  const words = clusters.reduce((sum, { words }) => sum + words.length, 0);
  const method =
    `Words are scaled to length 1. Each joins its closest centre, and each centre moves to the mean of its words, ` +
    `over and over. The first centres are drawn at random, so the seed matters. ` +
    `It finds as many clusters as it is asked for, whether or not the words have that many.`;
  return html`${counted(words, "word")} in ${counted(clusters.length, "cluster")} by
    ${why("k-means", method)}${isFromSvd && " of their SVD"}, each named by its most central words.
    ${clusters.length < wanted && "There are too few distinct vectors for more."}`;
}

function takeaway(word: string, cluster: WordCluster | undefined, at: number): Content {
  if (!cluster)
    return html`${target(word)} is not among these words. Select a cluster, or choose more words under More.`;
  const others = cluster.words.filter((other) => other !== word);
  const named: Content[] = others.slice(0, 3).map((other) => html`<strong><bdi>${other}</bdi></strong>`);
  if (others.length > 3) named.push(`${amount(others.length - 3)} more`);
  return others.length > 0
    ? html`${target(word)} is in cluster ${at + 1}, with ${joined(named)}.`
    : html`${target(word)} is alone in cluster ${at + 1}.`;
}

function members(
  { clusters, cohesion }: Clustering,
  at: number,
  chosen: string,
  pick: (word: string) => void,
): Content {
  const cluster = clusters[at];
  if (!cluster) return undefined;
  const { words, cosines, rivals } = cluster;
  const standing = (place: number) => {
    const [rival, cosine] = rivals[place] ?? [];
    const next = rival !== undefined && `, and ${real(cosine)} with the next closest, that of cluster ${rival + 1}`;
    return `“${words[place]}” has a cosine of ${real(cosines[place])} with this cluster’s centre${next || ""}.`;
  };
  const row = (word: string, place: number) =>
    pickableRow(html`<bdi>${word}</bdi>`, [why(real(cosines[place]), standing(place))], word === chosen, () =>
      pick(word),
    );
  const against =
    cluster.cohesion !== undefined &&
    html`The cluster’s cohesion is ${why(real(cluster.cohesion), COHESION)}, against
      ${why(real(cohesion), "The mean cosine between any two of the words on the map.")} for all words.`;
  return html`<h3>Cluster ${at + 1}, most central first</h3>
    ${listing({ head: ["word", "with the centre"], items: words, first: 5, noun: "word", row })}
    <p class="muted">${standing(words.indexOf(chosen))} ${against}</p>`;
}

function exported({ clusters }: Clustering) {
  const head = ["cluster", "name", "cohesion", "word", "cosine with the centre", "next cluster", "cosine with that"];
  const lines = (cluster: WordCluster, at: number) =>
    cluster.words.map((word, place) => {
      const [rival, cosine] = cluster.rivals[place] ?? [];
      const next = rival === undefined ? undefined : rival + 1;
      return [at + 1, nameOf(cluster), cluster.cohesion, word, cluster.cosines[place], next, cosine];
    });
  return [head, ...clusters.flatMap(lines)];
}
