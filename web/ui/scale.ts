import { nice, ticks } from "d3-array";

type Pair = [number, number];

export interface Scale {
  (value: number): number;
  domain: Pair;
  range: Pair;
  invert(position: number): number;
  ticks(count: number): number[];
  /** The same scale over a domain that ends at round numbers. */
  nice(count?: number): Scale;
}

export function scaleLinear(domain: Pair, range: Pair): Scale {
  const between =
    ([a, b]: Pair, [c, d]: Pair) =>
    (value: number) =>
      c + (a === b ? 0.5 : (value - a) / (b - a)) * (d - c);
  return Object.assign(between(domain, range), {
    domain,
    range,
    invert: between(range, domain),
    ticks: (count: number) => ticks(...domain, count),
    nice: (count = 10) => scaleLinear(nice(...domain, count), range),
  });
}
