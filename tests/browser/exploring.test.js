import { expect, test } from "vitest";
import { click, download, shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const upload = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
  return ready(page);
}

test("a small text leads to a guess, which sharpens from the lecture's four sentences", async () => {
  const page = await session.open("#view=compare");
  await click(page, "Guess from pretrained vectors →");
  const guesses = () => page.locator(".clues .chips").allTextContents();
  const [first, , , last] = await guesses();
  expect([first, last]).toEqual([expect.not.stringMatching(/beer|drink/), expect.stringMatching(/drink.*beer/s)]);
  await click(page, "Back");
  expect((await guesses())[3].trim()).toBe("");
  await type(page, "Add a sentence with “tesgüino”", "They brew tesgüino with malt and hops");
  expect(await guesses()).toHaveLength(5);
});

test("arithmetic shows its trick, names a slip, and knows what is undefined", async () => {
  const page = await session.open("#view=analogy");
  expect(await shown(page, ".ranking bdi")).toBe("queen");
  await page.getByLabel("Leave out the inputs").uncheck();
  expect(await shown(await ready(page), ".ranking bdi")).toBe("king");
  expect(await shown(await type(page, "Words with + and −", "king-man+womn"), ".failure")).toMatch(
    /“womn”.*Did you mean .*“woman”/,
  );
  expect(await shown(await type(page, "Words with + and −", "cat - cat"), ".picture")).toMatch(/^Undefined/);
  expect(await shown(await click(page, "Odd one out"), ".headline")).toBe("The odd one out is cereal");
});

test("a map of 50,000 words zooms with no labels overlapping, and isolating changes no cosine", async () => {
  const page = await session.open("#view=map&step=pca&sample=glove&limit=50000");
  const labels = () =>
    page.locator("tesguino-atlas text").evaluateAll((texts) => {
      const boxes = texts.map((text) => text.getBoundingClientRect());
      const overlap = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
      return {
        words: texts.map((text) => text.textContent),
        overlaps: boxes.some((a, at) => boxes.slice(at + 1).some((b) => overlap(a, b))),
      };
    });
  const [whole, cosines] = [await labels(), await shown(page, ".ranking")];
  await page.locator("tesguino-atlas svg").press("+");
  await click(page, "Zoom in");
  const zoomed = await labels();
  expect([whole.overlaps, zoomed.overlaps, zoomed.words[0]]).toEqual([false, false, "beer"]);
  expect(zoomed.words.filter((word) => !whole.words.includes(word)).length).toBeGreaterThan(20);
  await page.getByLabel("Isolate").check();
  expect(await shown(await ready(page), ".legend")).toMatch(/^60 words/);
  expect(await shown(page, ".ranking")).toBe(cosines);
});

test("evaluation opens on levied, takes one's own files, and races spaces on shared items", async () => {
  const page = await session.open("#view=evaluate&step=synonyms");
  expect(await shown(page, ".question")).toMatch(/levied is closest.*imposed\s*chosen, ✓ right/);
  await page
    .locator(".toolbar [type=file]")
    .setInputFiles(upload("mine.csv", "a,b,rating\ncat,dog,9\ncat,car,3\nsea,ocean,10\nsea,qqq,1"));
  await expect.poll(() => shown(page, ".headline")).toMatch(/ρ .* on 3 of 4 pairs: too few/);
  await click(page, "Documents");
  await page
    .locator(".toolbar [type=file]")
    .setInputFiles([
      upload("r.txt", "1 2 5\n1 3 1\n2 3 0"),
      upload("d.txt", "A dog barks\nThe puppy growls\nA man pays taxes"),
    ]);
  await expect.poll(() => shown(page, ".headline")).toMatch(/on 3 of 3 pairs/);

  const race = await session.open("#view=evaluate&step=spaces&sample=moby-dick&lists=weighted,svd,word2vec");
  const shared = Number((await shown(race, ".headline")).match(/\d+/));
  const own = (await race.locator(".race td:last-child").allTextContents())
    .slice(-3)
    .map((text) => Number(text.match(/\d+$/)));
  expect(shared).toBeGreaterThan(30);
  expect(shared).toBeLessThanOrEqual(Math.min(...own));
  expect(Math.max(...own)).toBeGreaterThan(300);
});

test("a sweep's points are the scores of those models", async () => {
  const page = await session.open("#view=evaluate&step=sweep&sample=moby-dick");
  const row = await shown(page, ".explain tbody tr:nth-child(4) td:nth-child(2)");
  expect(
    await shown(await session.open("#view=evaluate&sample=moby-dick&using=weighted&window=5"), ".headline strong"),
  ).toBe(row);
});

test("tall finds height, and a reworded passage outscores an unrelated one", async () => {
  const page = await session.open("#view=search&step=answers");
  expect(await shown(page, ".candidates tbody tr")).toMatch(/official height/);
  expect(await shown(page, ".explain tbody tr")).toMatch(/^tall\s*height/);
  const score = async () => Number(await shown(await ready(page), ".headline strong"));
  await click(page, "Copying");
  const copied = await score();
  await page.getByLabel("The second passage").fill("The old cat sleeps in the garden every afternoon.");
  expect(await score()).toBeLessThan(copied - 0.2);
});

test("bias opens on the lecture's jobs, and its lists can be edited", async () => {
  const page = await session.open("#view=bias");
  expect(await shown(page, ".leans")).toMatch(/homemaker\s*0\.\d+.*programmer\s*−0\.\d+/);
  await click(page, "WEAT");
  const effect = async () => Number((await shown(await ready(page), ".explain .result")).replace("−", "-"));
  expect(await effect()).toBeGreaterThan(1.5);
  await click(page, "Edit the lists");
  await page.getByRole("textbox", { name: "Male names", exact: true }).fill("Mary, Susan, Emily, Laura");
  await page.keyboard.press("Tab");
  expect(await effect()).toBeLessThan(1);
  await click(page, "Is it real?");
  const [own, heldOut, random, randomHeldOut] = (await page.locator(".quarters h3").allTextContents()).map((text) =>
    text.match(/\d+/g).reduce((a, b) => a / b),
  );
  expect([own, heldOut > 0.9, random, randomHeldOut < 0.8]).toEqual([1, true, 1, true]);
});

test("an offline file carries the pretrained vectors that its view borrowed", async () => {
  const page = await session.open("#view=analogy&using=glove");
  await click(page, "Put on a slide");
  for (const panel of ["Neighbours", "Explanation"]) await page.locator(".choices").getByLabel(panel).check();
  await ready(page);

  const offline = await session.open(session.write("analogy.html", await download(page, "Save the file")));
  expect(await shown(offline, ".ranking bdi")).toBe("queen");
});
