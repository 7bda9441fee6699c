import { forHtml } from "../slide/escape.ts";

const round = (value: number) => Math.round(value * 100) / 100;

const OPACITY_OF: Record<string, string> = {
  fill: "fill-opacity",
  stroke: "stroke-opacity",
  "stop-color": "stop-opacity",
};

/** Browsers give mixed and see-through colours in notations that older programs do not read. */
function plainColour(colour: string): { rgb: string; alpha: number } | undefined {
  const [, notation, inside = ""] = colour.match(/^(rgba\(|color\(srgb )(.*)\)$/) ?? [];
  if (!notation) return undefined;
  const [red = 0, green = 0, blue = 0, alpha = 1] = inside.split(/[\s,/]+/).map(Number);
  const scale = notation === "rgba(" ? 1 : 255;
  return { rgb: `rgb(${[red, green, blue].map((part) => Math.round(scale * part))})`, alpha };
}

export const isClear = (colour: string) => plainColour(colour)?.alpha === 0;

export function tag(name: string, attributes: Record<string, string | number | undefined>, content = ""): string {
  const plain = { ...attributes };
  for (const [paint, opacity] of Object.entries(OPACITY_OF)) {
    const colour = plainColour(String(plain[paint]));
    if (!colour) continue;
    plain[paint] = colour.alpha === 0 && paint !== "stop-color" ? "none" : colour.rgb;
    if (colour.alpha < 1) plain[opacity] = colour.alpha * Number(plain[opacity] ?? 1);
  }
  const written = Object.entries(plain).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${forHtml(String(typeof value === "number" ? round(value) : value))}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

export const svgOf = (attributes: Parameters<typeof tag>[1], content: string): string =>
  tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink", ...attributes },
    content,
  );

/** Drawing programs know weights only in hundreds. */
export const portableWeight = (weight: string): string => String(100 * Math.round(Number(weight) / 100));

export interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Ends a list of fonts with ones that are common and no wider than the page's. */
export function portableFonts(family: string): string {
  if (/monospace|^Arial|^"Times New Roman"/.test(family)) return family;
  if (/sans-serif/.test(family)) return '"Tesguino Inter", Inter, Arial, Helvetica, "Liberation Sans", sans-serif';
  return `${family.replace(/(^|, )serif$/, "$1Times")}, "Times New Roman", "Liberation Serif", serif`;
}
