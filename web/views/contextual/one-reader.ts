// The tabs that look closely at one reader, and the choice of which.

import { segmented } from "../../ui/controls.ts";
import type { Screen } from "../../ui/view.ts";
import { STATE } from "./manifest.ts";
import { READERS } from "./readers.ts";
import { caveats, type Desk, type Shown, useStudy } from "./studies.ts";

const CHOICES = ["elmo", "bert", "gpt"] as const;

export type OneReader = (typeof CHOICES)[number];

export function ofOneReader(tab: (desk: Desk, shown: Shown | undefined, reader: OneReader) => Screen) {
  return (desk: Desk): Screen => {
    const { context, examples } = desk;
    const [state, update] = context.state(STATE);
    const { reader = "bert" } = state;
    const { value, slot } = useStudy(desk, reader);
    const screen = tab(desk, value, reader);
    // Naming a reader must not change the word.
    const choose = (reader: OneReader) => update({ reader, ...(!state.reader && { word: examples.word }) });
    const choices = CHOICES.map((id): [OneReader, string] => [id, READERS[id].label]);
    return {
      ...screen,
      controls: [{ name: "reader", content: segmented("Reader", choices, reader, choose) }, ...(screen.controls ?? [])],
      main: slot ?? [screen.main, reader === "elmo" && caveats(desk, value)],
    };
  };
}

/** GPT's raw cosines are all near 1. */
export const usualFor = (reader: OneReader) => (reader === "gpt" ? "standardised" : "raw");
