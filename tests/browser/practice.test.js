// A student's work, done here from what the screen shows and nothing else.
import { expect, test } from "vitest";
import { go, shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const dot = (v, w) => sum(v.map((x, at) => x * w[at]));

/** The right answer, and a usual slip with the advice that it should get. */
async function solve(page) {
  const question = await shown(page, ".exercise > p");
  const [first, second] = await page.locator(".exercise > p bdi").allTextContents();
  if (/the count of/.test(question)) {
    const meetings = (words) =>
      words.flatMap((a, i) => words.filter((b, j) => a === first && b === second && Math.abs(i - j) <= 2));
    const sentences = await page.locator(".sentences li").allTextContents();
    return { answer: sum(sentences.map((sentence) => meetings(sentence.split(" ")).length)) };
  }
  if (/Skip-gram/.test(question)) {
    const [h, u] = [...question.replaceAll("−", "-").matchAll(/= \((.*?)\)/g)].map(([, list]) =>
      list.split(",").map(Number),
    );
    const error = Number(/real neighbour/.test(question)) - 1 / (1 + Math.exp(-dot(h, u)));
    return { answer: u[0] + 0.5 * error * h[0], slip: u[0] - 0.5 * error * h[0], advice: /other way/ };
  }
  const [head, ...rows] = await page
    .locator(".given tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  const k = Number(/After adding 1/.test(question));
  const table = new Map(
    rows.map(([word, ...counts]) => [word, counts.map((count) => Number(count.replaceAll(",", "")) + k)]),
  );
  const [row, at, all] = [table.get(first), head.indexOf(second) - 1, [...table.values()]];
  if (/cosine/.test(question)) {
    const other = table.get(second);
    return {
      answer: dot(row, other) / Math.hypot(...row) / Math.hypot(...other),
      slip: dot(row, other),
      advice: /dot product/,
    };
  }
  if (/tf-idf/.test(question)) {
    const ratio = row.length / row.filter(Boolean).length;
    return { answer: row[at] * Math.log10(ratio), slip: row[at] * Math.log(ratio), advice: /natural logarithm/ };
  }
  const ratio = (row[at] * sum(all.flat())) / (sum(row) * sum(all.map((counts) => counts[at])));
  if (ratio < 1) return { answer: 0, slip: Math.log2(ratio), advice: /negative value into 0/ };
  return k
    ? { answer: Math.log2(ratio) }
    : { answer: Math.log2(ratio), slip: Math.log(ratio), advice: /natural logarithm/ };
}

async function answer(page, value) {
  await page.getByLabel("Your answer").fill(typeof value === "number" ? value.toFixed(2) : value);
  await page.keyboard.press("Enter");
  return shown(await ready(page), ".verdict");
}

test.each(["seed=1", "seed=2&test=random", "seed=3&sample=apricot-table", "seed=4&sample=moby-dick", "seed=5&text=a"])(
  "work on paper is marked right, and slips are named, with %s",
  async (settings) => {
    const page = await session.open(`#view=practice&${settings}`);
    const total = Number((await shown(page, ".picture > .muted")).match(/of (\d+)/)[1]);
    expect(total).toBeGreaterThan(5);
    for (let position = 1; position <= total; position++) {
      const {
        answer: right,
        slip,
        advice,
      } = await solve(await go(page, `view=practice&${settings}&position=${position}`));
      if (Math.abs(slip - right) > 0.05) expect(await answer(page, slip)).toMatch(advice);
      expect(await answer(page, right + 1)).toMatch(/^✗/);
      expect(await answer(page, right)).toBe("✓ Right.");
      expect(Number((await shown(page, ".explain .result")).replace("−", "-"))).toBeCloseTo(right, 1.9);
    }
    expect(await answer(page, "two")).toMatch(/Type a number/);
  },
);

test("a link gives the same sheet every time, and printing shows the sheet alone", async () => {
  const sheet = async (fragment) => shown(await session.open(`#view=practice&step=sheet&${fragment}`), ".exercises");
  const first = await sheet("seed=7");
  expect(await sheet("seed=7")).toBe(first);
  expect(await sheet("seed=8")).not.toBe(first);
  for (const [step, workings] of [
    ["sheet", 0],
    ["key", 7],
  ]) {
    const page = await session.open(`#view=practice&seed=7&step=${step}`);
    await page.getByRole("button", { name: "Print" }).click();
    const paper = page.frameLocator("iframe");
    await expect.poll(() => paper.locator(".exercises > li").count()).toBe(7);
    expect(await paper.locator(".result").count()).toBe(workings);
    expect(await paper.locator("button").count()).toBe(0);
    const drops = await paper.locator("mo", { hasText: "√" }).evaluateAll((roots) => {
      const bottom = (part) => part.getBoundingClientRect().bottom;
      return roots.map((root) => bottom(root) - bottom(root.nextElementSibling));
    });
    expect(drops.map((pixels) => pixels < 4)).toEqual(step === "key" ? [true, true] : []);
  }
});
