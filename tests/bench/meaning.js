import { duration, inFreshPage, report } from "./measure.js";

export async function senses(bench) {
  const { seconds, result } = await inFreshPage(bench, async () => {
    const model = await tesguino.open({ text: corpus, boundary: "line", model: "svd" });
    const { word } = (await model.vocabulary())[150];
    return timed(async () => (await model.senses(word, { count: 3 })).flatMap(({ uses }) => uses).length);
  });
  report(`Three senses from ${result} uses`, duration(seconds));
}

export async function change(bench) {
  const { seconds } = await inFreshPage(bench, async () => {
    const model = await tesguino.open({ text: corpus, boundary: "line", documents: "lines" });
    return timed(async () => (await model.change()).threshold);
  });
  report("Change: 3 periods and 10 controls, on all cores", duration(seconds));
}
