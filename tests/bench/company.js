// The concordance and the collocates, once the corpus has been counted.
import { ready } from "../support/ready.js";
import { duration, inFreshPage, mean, megabytes, report } from "./measure.js";
import { openPage, timeChange } from "./page.js";

const lines = (count) => `${count.toLocaleString("en")} lines`;

/** Each is timed the first time that it is asked, so that nothing comes from the cache. */
export async function concordance(bench) {
  const job = async () => {
    const model = await tesguino.open({ text: corpus });
    const words = (await model.vocabulary()).map(({ word }) => word);
    const [first, second, middling] = [words[0], words[1], words[1000]];
    const searches = [middling, first, `${second} ${first}`, `${middling.slice(0, 3)}*`, "*ing", `${first} * ${second}`]
      .map((pattern) => [pattern, {}])
      .concat([middling, first].map((pattern) => [pattern, { near: second }]))
      .concat([middling, first].map((pattern) => [pattern, { sort: "right" }]));
    const found = { before: tesguino.engineMemory(), pages: [], collocates: [] };
    for (const [pattern, options] of searches)
      found.pages.push({ pattern, options, ...(await timed(() => model.concordance(pattern, options))) });
    for (const word of [middling, first])
      found.collocates.push({ word, ...(await timed(() => model.collocates(word))) });
    return found;
  };
  const { before, pages, collocates } = await inFreshPage(bench, job);
  for (const { pattern, options, seconds, result } of pages) {
    const how = Object.entries(options).map((option) => `, ${option.join(" ")}`);
    report(`concordance of “${pattern}”${how}, first page`, `${duration(seconds)} (${lines(result.total)})`);
  }
  for (const { word, seconds } of collocates) report(`collocates of “${word}”`, duration(seconds));
  report("memory once counted; after all of these", `${megabytes(before)}; ${megabytes(collocates.at(-1).memory)}`);
}

/** The same through the page, and then scrolling through the commonest word's lines. */
export async function scrolling(bench) {
  const page = await openPage(bench, "#view=text");
  await page.getByLabel("Open a file").setInputFiles(bench.file("raw.txt"));
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await ready(page);
  await timeChange(page, { view: "count", step: "collocates" });
  const word = await page.locator(".collocates bdi").first().textContent();
  report(`page: collocates of “${word}”`, duration(await timeChange(page, { word })));
  await timeChange(page, { view: "text", step: "concordance", query: "a b c" });
  report(`page: concordance of “${word}”`, duration(await timeChange(page, { word })));
  for (const [order, pixels] of [
    ["text", 60],
    ["left", 30_000],
  ]) {
    report(`page: sorting it by ${order}`, duration(await timeChange(page, { order })));
    const { gaps, changes, total } = await page.locator("tesguino-lines").evaluate(async (lines, pixels) => {
      const seen = { gaps: [], changes: 0, total: lines.model.page.total };
      const firstRow = () => lines.querySelector("tr").ariaRowIndex;
      let last = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 240; frame++) {
        const before = firstRow();
        lines.firstElementChild.scrollBy(0, pixels);
        seen.gaps.push((await new Promise(requestAnimationFrame)) - last);
        last += seen.gaps.at(-1);
        seen.changes += Number(firstRow() !== before);
      }
      return seen;
    }, pixels);
    const frames = `${Math.round(1000 / mean(gaps))} frames a second, ${changes} of ${gaps.length} with new lines`;
    report(`page: scrolling ${lines(total)}, ${pixels} px a frame`, frames);
    await ready(page);
  }
  report("page: memory after these", megabytes(await page.evaluate("tesguino.engineMemory()")));
  await page.close();
}
