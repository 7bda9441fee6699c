// A figure's size and type. They are remembered, since a paper's figures should match.
import { attempt } from "../../project/attempt.ts";
import { clamp } from "../../project/fields.ts";

const KEY = "tesguino-figure-choices";

export const MM_PER_INCH = 25.4;
export const POINTS_PER_MM = 72 / MM_PER_INCH;
/** In millimetres. */
export const LIMITS = { width: [50, 300], height: [25, 300] } as const;

export const WIDTHS: [mm: number, label: string][] = [
  [77, "One column, ACL"],
  [85, "One column"],
  [89, "One column, IEEE or Nature"],
  [122, "A book’s page, or LNCS"],
  [150, "A thesis page"],
  [160, "Two columns, ACL"],
  [180, "Two columns"],
];
export const TYPE_SIZES = [7, 8, 9, 10, 11, 12];
/** Journals ask for these, and every computer has one of each list with the same widths. */
export const TYPEFACES = {
  Arial: 'Arial, Helvetica, "Liberation Sans", "Nimbus Sans", sans-serif',
  Times: '"Times New Roman", Times, "Liberation Serif", "Nimbus Roman", serif',
};

export interface Choices {
  /** In millimetres. */
  width: number;
  /** Undefined fits the picture. */
  height?: number;
  points: number;
  typeface: keyof typeof TYPEFACES;
}

const USUAL: Choices = { width: 150, points: 8, typeface: "Arial" };

/** The nearest choices that can be drawn. */
export function allowed(given: Partial<Choices>): Choices {
  const length = (side: "width" | "height") => {
    const [mm = Number.NaN, [least, most]] = [given[side], LIMITS[side]];
    return Number.isFinite(mm) ? clamp(Math.round(10 * mm) / 10, least, most) : USUAL[side];
  };
  return {
    width: length("width") ?? USUAL.width,
    height: length("height"),
    points: TYPE_SIZES.find((size) => size === given.points) ?? USUAL.points,
    typeface: given.typeface && Object.hasOwn(TYPEFACES, given.typeface) ? given.typeface : USUAL.typeface,
  };
}

export const recall = (): Choices => allowed(attempt(() => JSON.parse(localStorage.getItem(KEY) ?? "")) ?? {});

/** A height suits only the picture that it was chosen for. */
export function remember(choices: Choices): void {
  attempt(() => localStorage.setItem(KEY, JSON.stringify({ ...choices, height: undefined })));
}
