// A student's answers. Each is kept under its exercise, so that it is there again when the same one comes up.
import crc32 from "crc-32";
import type { Context } from "../../ui/view.ts";
import { STATE } from "./manifest.ts";

export interface Attempt {
  typed: string;
  /** The working has been asked for. */
  isShown?: boolean;
}

const keyOf = (exercise: unknown) => `${(crc32.str(JSON.stringify(exercise ?? null)) >>> 0).toString(36)}:`;

export function useAttempts(
  context: Context,
): [(exercise: unknown) => Attempt | undefined, (exercise: unknown, attempt: Attempt) => void] {
  const [items, setItems] = context.field(STATE.answers);
  const read = (exercise: unknown) => {
    const key = keyOf(exercise);
    const [, shown, typed = ""] = items.find((item) => item.startsWith(key))?.match(/:(shown)?:(.*)/s) ?? [];
    return { typed, isShown: shown !== undefined };
  };
  const write = (exercise: unknown, { typed, isShown }: Attempt) => {
    const key = keyOf(exercise);
    setItems([...items.filter((item) => !item.startsWith(key)), `${key}${isShown ? "shown" : ""}:${typed}`]);
  };
  return [read, write];
}
