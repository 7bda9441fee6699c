import type { Summary } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";

/** For a tab that a table or a file of vectors cannot have. */
export const needsText = (_: Settings, { text }: Summary): boolean => text !== undefined;

/** For the screens that compare groups: some lines of the first sample, which has none of its own. */
export const EXAMPLE_GROUPS =
  "line 1 = tesgüino,line 2 = tesgüino,line 3 = tesgüino,line 5 = beer,line 6 = beer,line 7 = beer";
