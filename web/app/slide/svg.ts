import { forHtml } from "./escape.ts";

const round = (value: number) => Math.round(value * 100) / 100;

/** Browsers give mixed colours in a notation that older programs do not read. */
function plainColour(colour: string): string {
  return colour.replace(
    /color\(srgb (\S+) (\S+) ([^\s)]+)[^)]*\)/g,
    (_, ...parts) => `rgb(${parts.slice(0, 3).map((part) => Math.round(255 * part))})`,
  );
}

export const isClear = (colour: string) => /^rgba\(.*, 0\)$/.test(colour);

export function tag(name: string, attributes: Record<string, string | number | undefined>, content = ""): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined
      ? []
      : ` ${key}="${forHtml(String(typeof value === "number" ? round(value) : plainColour(value)))}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

export interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Ends a list of fonts with ones that are common and no wider than the page's. */
export function portableFonts(family: string): string {
  if (/monospace/.test(family)) return family;
  if (/sans-serif/.test(family)) return '"Tesguino Inter", Inter, Arial, Helvetica, "Liberation Sans", sans-serif';
  return `${family.replace(/(^|, )serif$/, "$1Times")}, "Times New Roman", "Liberation Serif", serif`;
}
