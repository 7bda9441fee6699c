import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import further from "../shared/further.css?inline";
import { attention } from "./attention.ts";
import comparingStyles from "./comparing.css?inline";
import { useExamples } from "./examples.ts";
import { manifest, STATE } from "./manifest.ts";
import { oneWay, similarity } from "./matrices.ts";
import { nextWord } from "./next-word.ts";
import { ofOneReader } from "./one-reader.ts";
import { paths } from "./paths.ts";
import readingStyles from "./reading.css?inline";
import { reading } from "./reading.ts";
import { influence, vectors } from "./sentences.ts";
import { shift } from "./shift.ts";
import { sideBySide } from "./side-by-side.ts";
import { type Desk, savedAnswers } from "./studies.ts";
import { Transformers } from "./transformers.ts";
import own from "./view.css?inline";

export const styles = further + own + readingStyles + comparingStyles;

const OF_A_WORD = {
  read: reading,
  shift,
  readers: sideBySide,
  attention,
  vectors: ofOneReader(vectors),
  similarity: ofOneReader(similarity),
  map: ofOneReader(paths),
  words: ofOneReader(influence),
  cut: oneWay,
} satisfies Record<string, (desk: Desk) => Screen>;

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const transformers = new Transformers(context, savedAnswers(context));
  const screen = tab === "next" ? nextWord(context, transformers) : ofAWord(context, transformers, tab);
  return {
    ...screen,
    remark: transformers.remark,
    credit: transformers.credit,
    kept: transformers.kept,
    more: [...(screen.more ?? []), ...transformers.controls],
  };
}

function ofAWord(context: Context, transformers: Transformers, tab: keyof typeof OF_A_WORD): Screen {
  const [{ reader }] = context.state(STATE);
  const examples = useExamples(context, reader === undefined && manifest.tabs[tab].startsWith !== undefined);
  const screen = OF_A_WORD[tab]({ context, examples, transformers });
  return {
    ...screen,
    controls: [examples.control, ...(screen.controls ?? [])],
    more: [...(screen.more ?? []), examples.more],
    explain: [examples.editing, screen.explain],
  };
}
