// What a person waits for, through the page and the widget.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/setup/shell.js";
import { range } from "../support/random.js";
import { ready } from "../support/ready.js";
import { SCREENS } from "../support/screens.js";
import { duration, mean, megabytes, report } from "./measure.js";
import { openPage, timeChange } from "./page.js";

const script = join(root, "dist", "tesguino.js");
/** The pictures that are built up in beats. */
const MOVING = [
  "overview",
  "count&step=arrows",
  "weight&step=surprise",
  "compress&step=patterns",
  "predict&step=nudge",
];
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function timeChanges(page, changes) {
  const times = [];
  for (const change of changes) times.push(await timeChange(page, change));
  return `${duration(median(times))} (slowest ${duration(Math.max(...times))})`;
}

export async function widget(bench) {
  report("tesguino.js, gzipped", `${Math.round(gzipSync(readFileSync(script)).length / 1000)} KB`);
  const markup = `<script src="${pathToFileURL(script)}"></script><tesguino-widget view="weight"></tesguino-widget>
    <script>document.body.firstElementChild.addEventListener("settled", () => { globalThis.shownAt ??= performance.now(); })</script>`;
  writeFileSync(bench.file("widget.html"), markup);
  const times = [];
  for (const _ of range(5)) {
    const page = await openPage(bench, pathToFileURL(bench.file("widget.html")).href);
    times.push((await page.evaluate("shownAt")) / 1000);
    await page.close();
  }
  report("a widget's first result, from the start of loading", duration(median(times)));
}

/** Compare shows each space as it arrives. This is the time to its first list for a new text. */
async function timeFirstList(page, text, word, twin) {
  const seconds = await page.locator("tesguino-widget").evaluate(
    async (widget, [text, word, twin]) => {
      const start = performance.now();
      widget.source = { text };
      widget.set({ word });
      const isListed = () => widget.shadowRoot.querySelector(".methods")?.textContent.includes(twin);
      do await new Promise(requestAnimationFrame);
      while (!isListed() && performance.now() < start + 10_000);
      return (performance.now() - start) / 1000;
    },
    [text, word, twin],
  );
  await ready(page);
  return seconds;
}

export async function edits(bench) {
  const lecture = readFileSync(bench.file("corpus.txt"), "utf8")
    .split(/\s+/, 300)
    .join(" ")
    .replace(/((?:\S+ ){10})/g, "$1\n");
  for (const view of ["count", "weight", "compress", "compare", "search", ...MOVING]) {
    const page = await openPage(bench, `#view=${view}`);
    report(
      `an edit of 300 words, in ${view}`,
      await timeChanges(
        page,
        range(9).map((at) => ({ text: `${lecture} word${at}` })),
      ),
    );
    if (MOVING.includes(view)) {
      const sentences = lecture.split("\n", 8).join("\n");
      const changes = range(9).map((at) => ({ text: `${sentences} word${at}` }));
      report(`an edit of 80 words, in ${view}`, await timeChanges(page, changes));
    }
    if (view === "compare") {
      const times = [];
      for (const at of range(9)) {
        const [word, twin] = [`word${at}`, `twin${at}`];
        times.push(await timeFirstList(page, `${lecture}\nthe ${word} of\nthe ${twin} of`, word, twin));
      }
      report("the same, to the first of its four lists", duration(median(times)));
    }
    if (view === "weight")
      report(
        "a slider move, in weight",
        await timeChanges(
          page,
          range(9).map((at) => ({ addK: (at + 1) / 4 })),
        ),
      );
    await page.close();
  }
  const page = await openPage(bench, "#view=weight&sample=state-of-the-union");
  report(
    "re-weighting 1.8M words, to the repaint",
    await timeChanges(
      page,
      range(9).map((at) => ({ addK: (at + 1) / 4 })),
    ),
  );
  await page.close();
}

/** The frames of each picture while it moves from beat to beat. */
export async function motion(bench) {
  for (const view of MOVING) {
    const page = await openPage(bench, `#view=${view}&beat=1`);
    const frames = await page.locator("tesguino-widget").evaluate(async (widget) => {
      const gaps = [];
      for (let beat = 2; beat <= widget.screen.beats.labels.length; beat++) {
        widget.set({ beat });
        let last = await new Promise(requestAnimationFrame);
        for (const end = last + 600; last < end; last += gaps.at(-1))
          gaps.push((await new Promise(requestAnimationFrame)) - last);
      }
      return gaps;
    });
    const rate = Math.round(1000 / mean(frames));
    report(`motion in ${view}`, `${rate} frames a second (longest ${duration(Math.max(...frames) / 1000)})`);
    await page.close();
  }
}

/** Each screen in turn, so each pays only for what the ones before it did not compute. */
export async function screens(bench) {
  for (const sample of ["tesguino", "moby-dick"]) {
    const page = await openPage(bench, `#sample=${sample}`);
    const byView = {};
    for (const screen of SCREENS) {
      const options = Object.fromEntries(new URLSearchParams(screen));
      const reset = { weight: undefined, model: undefined, output: undefined, subwords: undefined, beat: undefined };
      byView[options.view] ??= [];
      byView[options.view].push([await timeChange(page, { ...reset, ...options }), options.step]);
    }
    for (const [view, times] of Object.entries(byView)) {
      const [slowest, step] = times.reduce((a, b) => (b[0] > a[0] ? b : a));
      report(`${view} on ${sample}, slowest screen`, `${duration(slowest)} ${step}`);
    }
    await page.close();
  }
}

async function scroll(page) {
  const seconds = await page.locator("tesguino-grid").evaluate(async (grid) => {
    const scroller = [grid, ...grid.querySelectorAll("*")].find((each) => each.scrollHeight > 5 * each.clientHeight);
    const start = performance.now();
    for (let frame = 0; frame < 120; frame++) {
      scroller.scrollBy(900, 700);
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / 120_000;
  });
  report("page: a frame while scrolling the grid", duration(seconds));
  await ready(page);
}

/** In the middle of training: another question's wait, and the wait until a cancelled job has left the worker. */
async function interrupt(page) {
  const [other, cancel] = await page.evaluate(async () => {
    const { source } = document.querySelector("tesguino-widget");
    const stop = new AbortController();
    const small = await tesguino.open({ sample: "tesguino" });
    const quickQuestion = async () => {
      const start = performance.now();
      await small.vocabulary();
      return (performance.now() - start) / 1000;
    };
    let training;
    await new Promise((started) => {
      const onProgress = ({ task }) => task === "train" && started();
      training = tesguino
        .open({ ...source, model: "cbow" }, { signal: stop.signal, onProgress })
        .then(started, started);
    });
    const other = await quickQuestion();
    stop.abort();
    return [other, (await Promise.all([quickQuestion(), training]))[0]];
  });
  report("page: another question during training; Cancel", `${duration(other)}; ${duration(cancel)}`);
}

/** The raw corpus, dropped into the page and taken through every stage at default settings. */
export async function stages(bench) {
  const page = await openPage(bench, "#view=text");
  await page.evaluate(() => {
    globalThis.longest = 0;
    new PerformanceObserver((tasks) => {
      globalThis.longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  const memory = async () => megabytes(await page.evaluate("tesguino.engineMemory()"));
  const start = performance.now();
  await page.getByLabel("Open a file").setInputFiles(bench.file("raw.txt"));
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await ready(page);
  report(
    "page: from dropping the corpus to its tokens",
    `${duration((performance.now() - start) / 1000)}, ${await memory()}`,
  );
  const path = {
    counts: { view: "count" },
    PPMI: { view: "weight" },
    SVD: { view: "compress" },
    "skip-gram, and all four compared": { view: "compare" },
    "the trained map": { view: "predict" },
    "tf-idf": { view: "weight", weight: "tfidf" },
    "search, with LSA": { view: "search" },
  };
  for (const [name, options] of Object.entries(path)) {
    report(`page: ${name}`, `${duration(await timeChange(page, options))}, ${await memory()}`);
    if (name === "PPMI") await scroll(page);
    if (name === "SVD") await interrupt(page);
  }
  report(
    "page: longest task on the main thread",
    (await page.evaluate("longest")) ? duration((await page.evaluate("longest")) / 1000) : "under 50 ms",
  );
  await page.close();
}

export async function slides(bench) {
  const page = await openPage(bench, "#view=compare&sample=state-of-the-union");
  await page.getByRole("button", { name: "Put on a slide" }).click();
  await ready(page);
  const save = async (button) => {
    const start = performance.now();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: button, exact: true }).click(),
    ]);
    await file.saveAs(bench.file(file.suggestedFilename()));
    return [bench.file(file.suggestedFilename()), duration((performance.now() - start) / 1000)];
  };
  const [offline, saving] = await save("Save the file");
  await page.getByRole("button", { name: "Pictures" }).click();
  report("a PNG of a slide", (await save("PNG"))[1]);
  const start = performance.now();
  await (await openPage(bench, pathToFileURL(offline).href)).close();
  report(
    "offline file of 1.8M words with its model",
    `${megabytes(statSync(offline).size)}, saved in ${saving}, opens in ${duration((performance.now() - start) / 1000)}`,
  );
  const ticked = performance.now();
  await page.getByLabel("Text box").check();
  await page.locator(".choices").getByLabel("Explanation").check();
  await page.locator(".choices fieldset", { hasText: "Controls" }).getByRole("checkbox").first().check();
  await page.locator(".verdict .alarm").waitFor();
  report("a crowded slide, until its small type is reported", duration((performance.now() - ticked) / 1000));
  await page.close();
}
