import type { Summary } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";

/** For a tab that a table or a file of vectors cannot have. */
export const needsText = (_: Settings, { text }: Summary): boolean => text !== undefined;
