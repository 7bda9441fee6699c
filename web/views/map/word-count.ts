import { select } from "../../ui/controls.ts";
import { amount } from "../../ui/format.ts";
import type { Context, Control } from "../../ui/view.ts";
import { STATE } from "./manifest.ts";

const WORD_COUNTS = [100, 1000, 10_000, 50_000];

export function wordCountChoice(context: Context, count: number): Control {
  const [, choose] = context.field(STATE.wordCount);
  const counts = [...new Set([...WORD_COUNTS, count])]
    .sort((a, b) => a - b)
    .map((count): [string, string] => [`${count}`, amount(count)]);
  return {
    name: STATE.wordCount.attribute,
    content: select("Words", counts, `${count}`, (count) => choose(Number(count))),
  };
}
