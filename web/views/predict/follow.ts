import { percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { evidence } from "../shared/evidence.ts";
import { PICKED } from "../shared/picked.ts";
import { wordPicker } from "../shared/settings.ts";

const SHARES = [0, 0.02, 0.1, 0.3, 1];

export function follow(context: Context): Screen {
  const { word } = context;
  const lists = context.use("follow", { word, shares: SHARES, count: 8 });
  const last = lists?.at(-1)?.[0]?.word;
  const [picked, trace] = context.field(PICKED);
  const traced = lists?.flat().some((neighbour) => neighbour.word === picked) ? picked : last;
  const name = (share = 0) => (share === 0 ? "Start" : share === 1 ? "End" : percent(share));
  const column = (share: number, at: number) => {
    const format = (score: number, other: string) =>
      why(real(score), `The cosine of “${word}” and “${other}” after ${percent(share)} of training.`);
    const list = ranking(lists?.[at] ?? [], { selected: traced, format, onSelect: trace });
    return html`<section><h3>${name(share)}</h3>${list}</section>`;
  };
  const arrives = lists?.findIndex((list) => list.some((neighbour) => neighbour.word === traced)) ?? -1;
  const arrival =
    arrives === 0 ? "the start, by chance" : name(SHARES[arrives]).toLowerCase().replace("end", "the end");
  const key = evidence(context, lists?.flat());
  return {
    question: "When does meaning appear?",
    sentence: html`The neighbours of ${target(word)} at five moments of one run. Select one to trace it.`,
    controls: [wordPicker(context)],
    main: lists && html`<div class="columns">${SHARES.map(column)}</div>${key}`,
    tryThis: arrives >= 0 && `“${traced}” is first listed at ${arrival}. Does a rarer word settle sooner, or later?`,
  };
}
