// How clusters are drawn on a map: each one's name, where that stands, and its colour.
import type { Atlas, Clustering, WordCluster } from "../../generated/engine/engine.js";
import { range } from "../../ui/format.ts";
import { textWidth } from "../../ui/labels.ts";
import type { Box } from "../../ui/plot.ts";
import type { Wanted } from "./paint.ts";

/** The classes sense-0 to sense-5. */
export const COLOURS = 6;
/** The share of a map that names may cover. */
const MOST_COVERED = 0.2;

export interface Region {
  name: string;
  /** Its words' numbers on the map, the most central first. */
  ids: number[];
  /** The word that its name stands at. */
  anchor: number;
  colour: number;
}

export interface Regions {
  all: Region[];
  /** Each word's region, or −1. */
  of: Int32Array;
}

export const nameOf = ({ words }: WordCluster): string => words.slice(0, 2).join(", ");

const drawn = new WeakMap<Clustering, Regions & { atlas: Atlas }>();

export function regionsOf(atlas: Atlas, clustering: Clustering): Regions {
  const known = drawn.get(clustering);
  if (known?.atlas === atlas) return known;
  const numbers = new Map(atlas.words.split("\n").map((word, id) => [word, id]));
  const places = new Float32Array(atlas.places.slice().buffer);
  const placeOf = (id: number) => [places[2 * id] ?? 0, places[2 * id + 1] ?? 0];
  const gap = ([x = 0, y = 0]: number[], id: number) =>
    Math.hypot(x - (places[2 * id] ?? 0), y - (places[2 * id + 1] ?? 0));
  const least = (items: number[], cost: (item: number) => number) => {
    const costs = items.map(cost);
    return items[costs.reduce((best, each, at) => (each < (costs[best] ?? 0) ? at : best), 0)] ?? -1;
  };
  const regions = { atlas, all: [] as Region[], of: new Int32Array(numbers.size).fill(-1) };
  for (const cluster of clustering.clusters) {
    const ids = cluster.words.flatMap((word) => numbers.get(word) ?? []);
    // A map may tear a cluster in two, and its middle then lies among other words.
    const median = (axis: number) =>
      ids.map((id) => places[2 * id + axis] ?? 0).sort((a, b) => a - b)[ids.length >> 1] ?? 0;
    const middle = [median(0), median(1)];
    const anchor = least(ids, (id) => gap(middle, id));
    // There are more clusters than colours, so each takes the one that is farthest away.
    const room = (colour: number) =>
      Math.min(
        ...regions.all.filter((each) => each.colour === colour).map((each) => gap(placeOf(anchor), each.anchor)),
      );
    for (const id of ids) regions.of[id] = regions.all.length;
    regions.all.push({ name: nameOf(cluster), ids, anchor, colour: least(range(COLOURS), (colour) => -room(colour)) });
  }
  drawn.set(clustering, regions);
  return regions;
}

/** The chosen region first. Each has its number, and its name while there is room. */
export function headingsOf(
  regions: Regions | undefined,
  chosen: Region | undefined,
  isInView: (id: number) => boolean,
  { width, height, em }: Box,
): Wanted[] {
  let room = (MOST_COVERED * width * height) / (1.2 * em);
  return [...(regions?.all.entries() ?? [])]
    .sort(([, a], [, b]) => Number(b === chosen) - Number(a === chosen))
    .flatMap(([at, { name, anchor, ids }]) => {
      const id = isInView(anchor) ? anchor : ids.find(isInView);
      if (id === undefined) return [];
      room -= textWidth(`${at + 1} ${name}`, em);
      return { id, heading: room > 0 ? `${at + 1} ${name}` : `${at + 1}` };
    });
}
