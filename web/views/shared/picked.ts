// What is selected inside one view, such as a row or a dot. It stays with that tab.
import { text, whole } from "../../project/fields.ts";

const ABOUT = {
  attribute: "picked",
  words: "picked",
  isPerTab: true,
  help: "The row or dot that is selected.",
} as const;

export const PICKED = text({ ...ABOUT, default: "" });
/** For a tab whose rows have numbers rather than names. It reads the same attribute. */
export const PICKED_NUMBER = whole({ ...ABOUT, min: 0 });
