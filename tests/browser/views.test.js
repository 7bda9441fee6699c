import { expect, test } from "vitest";
import { cell, click, shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser();

test("the page opens working, follows typing, and contacts nobody", async () => {
  const page = await session.newPage({ serviceWorkers: "allow" });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(session.site.url);
  expect(await shown(await ready(page), "h2")).toBe("How do sentences become meaning?");
  await click(page, "Paste your own text");
  await expect.poll(() => page.getByLabel("Your text").evaluate((box) => box.matches(":focus"))).toBe(true);
  await page.keyboard.insertText("cats chase mice\ndogs chase cats");
  expect(await shown(await ready(page), ".stage.count thead")).toMatch(/^cats/);
  await page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name: "2 Count" }).click();
  await click(page, "The matrix");
  expect(await cell(page, "cats", "chase").textContent()).toBe("2");
  await page.getByLabel("Your text").press("Control+End");
  await page.getByLabel("Your text").pressSequentially("\ncats chase cats");
  await cell(await ready(page), "cats", "chase").click();
  expect(await shown(await ready(page), ".explain")).toContain("chase stands within 3 words of cats 4 times");
  expect(await page.locator(".passages mark").allTextContents()).toEqual([
    "cats",
    "chase",
    "chase",
    "cats",
    "cats",
    "chase",
  ]);
  expect(requests.filter((url) => !url.startsWith(session.site.url) && !url.startsWith("blob:"))).toEqual([]);
});

test("markup in a text stays text", async () => {
  const text = `<img src=x onerror=alert(1)> </script> =1+1 __proto__ constructor <b>bold</b>`;
  const page = await session.open(`#view=text&text=${encodeURIComponent(text)}`);
  expect(await shown(page, ".reader p")).toBe(text);
  expect(await page.locator("tesguino-widget img, .reader b").count()).toBe(0);
});

test("a failure names its cause, keeps the text, and offers the remedy", async () => {
  const page = await session.open("#view=text&min-count=99");
  expect(await shown(page, ".failure")).toContain("Lower the minimum count to 8");
  await click(page, "Reset all settings");
  expect(await page.getAttribute("tesguino-widget", "state")).toBe("ready");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "photo.png", mimeType: "image/png", buffer: Buffer.from([137, 80, 0, 0, 255]) });
  expect(await shown(await ready(page), ".remark")).toContain("“photo.png” is not plain text");
  expect(await page.getByLabel("Your text").inputValue()).toContain("Everybody likes tesgüino");
});

test("counting can be stepped forward and back, and ends at the whole matrix", async () => {
  const page = await session.open("#view=count&step=watch&window=1&text=a b a");
  const counts = async () => [await cell(page, "a", "b").textContent(), await cell(page, "b", "a").textContent()];
  expect(await counts()).toEqual(["1", "·"]);
  await click(page, "Step");
  expect(await counts()).toEqual(["1", "2"]);
  await click(page, "Back");
  expect(await counts()).toEqual(["1", "·"]);
  await click(page, "Play");
  await expect.poll(counts).toEqual(["2", "2"]);
});

test("a table can be edited in its grid, by its editor and by dragging an arrow", async () => {
  const page = await session.open("#view=count&sample=cosine-table&cell=digital,data");
  await page.getByLabel("Count of digital with data").fill("12");
  expect(await shown(await ready(page), ".neighbours li")).toBe("information 0.99");
  await click(page, "Edit table");
  await click(page, "Add a row");
  await page.getByLabel("word4 with large").fill("7");
  await click(await ready(page), "Remove apricot");
  expect(await cell(page, "word4", "large").textContent()).toBe("7");

  const arrows = await session.open("#view=compare&step=pair&sample=cosine-table");
  const [digital, information] = [
    await arrows.locator(".handle").first().boundingBox(),
    await arrows.locator(".handle").last().boundingBox(),
  ];
  await arrows.mouse.move(digital.x + digital.width / 2, digital.y + digital.height / 2);
  await arrows.mouse.down();
  await arrows.mouse.move(information.x + information.width / 2, information.y + information.height / 2, { steps: 6 });
  await (await ready(arrows)).mouse.up();
  expect(await shown(await ready(arrows), ".arrow text")).toBe("digital (6, 1)");
  expect(await shown(arrows, ".explain .result")).toBe(Math.sqrt(37 / 38).toFixed(4));
});

test("training plays, pauses, and resets to the same start", async () => {
  const page = await session.open("#view=predict&position=0", { reducedMotion: "reduce" });
  const picture = () =>
    page.locator(".point").evaluateAll((points) => points.map((point) => point.style.translate).join());
  const start = await picture();
  await page.getByRole("button", { name: "Play" }).click();
  await expect.poll(() => shown(page, ".readout")).toMatch(/epoch [1-9]\d/);
  await click(page, "Pause");
  const paused = await shown(page, ".readout");
  expect(await picture()).not.toBe(start);
  expect(await page.locator(".loss .curve").getAttribute("d")).toContain("L");
  await expect
    .poll(async () => page.url().includes(`position=${await page.getAttribute("tesguino-widget", "position")}`))
    .toBe(true);
  await page.reload();
  expect(await shown(await ready(page), ".readout")).toBe(paused);
  await click(page, "Reset");
  expect(await picture()).toBe(start);
});

test("a step can be taken back, and its numbers add up", async () => {
  const page = await session.open("#view=predict&step=step&position=1&dimensions=2&negatives=2&learning-rate=0.5");
  await click(page, "+1 epoch");
  expect(await shown(page, ".readout")).toContain("epoch 2");
  const before = await shown(page, ".panels");
  expect(await shown(await click(page, "Step"), ".panels")).not.toBe(before);
  expect(await shown(await click(page, "Back"), ".panels")).toBe(before);
  const [dot, guess] = (await page.locator(".explain .result").allTextContents()).map((text) =>
    Number(text.replace("−", "-")),
  );
  expect(guess).toBeCloseTo(1 / (1 + Math.exp(-dot)), 3);
});

test("skip-gram's dot products approach the shifted PMI", async () => {
  const page = await session.open("#view=predict&step=pmi&dimensions=28");
  expect(Number(await shown(page, ".legend .why"))).toBeGreaterThan(0.9);
});

test("a large corpus shows progress, can be cancelled, and goes on", async () => {
  const page = await session.newPage();
  await page.goto(`${session.site.url}#view=compare&sample=state-of-the-union&epochs=400`);
  await expect.poll(() => shown(page, ".progress")).toMatch(/Training.*words a second.*left/);
  await page.locator('section[aria-label="SVD"] li').first().waitFor();
  await click(page, "Cancel");
  expect(await shown(page, 'section[aria-label="Skip-gram"]')).toContain("Cancelled");
  await page.evaluate(() => document.querySelector("tesguino-widget").set({ word: "war" }));
  expect(await shown(await ready(page), 'section[aria-label="Skip-gram"]')).toContain("Cancelled");
  await page.getByRole("button", { name: "2 Count" }).click();
  await click(page, "The matrix");
  await (await ready(page)).getByLabel("Find a word").fill("slavery");
  await page.keyboard.press("Enter");
  await expect.poll(() => shown(page, "tesguino-grid th[scope=row]")).toBe("slavery");
  expect(await (await ready(page)).locator(".passages mark.target").first().textContent()).toMatch(/slavery/i);
  await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(1e9, 1e9));
  await expect.poll(() => shown(page, "tesguino-grid th[scope=row]")).not.toBe("slavery");
  expect(await page.locator("td.cell").count()).toBeLessThan(200);
});

test("a setting that fails does not throw away what was computed", async () => {
  const page = await session.open("#view=predict&step=runs&text=cats chase mice and dogs chase cats");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    globalThis.sent = [];
    Worker.prototype.postMessage = function (message, transfer) {
      sent.push(message.type);
      postMessage.call(this, message, transfer);
    };
    document.querySelector("tesguino-widget").set({ minCount: 99 });
  });
  await click(await ready(page), "Reset all settings");
  expect(await page.evaluate("[...new Set(sent)].filter((type) => type !== 'cancel')")).toEqual(["ask"]);
});

test("after a crash the engine starts again with the text intact", async () => {
  const page = await session.newPage();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, transfer) {
      // Room for 4 GB of text is more than the engine has, and it traps.
      const broken = globalThis.crashOnce && message.type === "add";
      if (broken) globalThis.crashOnce = false;
      postMessage.call(
        this,
        broken ? { type: "slice", source: message.source, file: 0, length: 4e9, text: "x" } : message,
        transfer,
      );
    };
  });
  await page.goto(`${session.site.url}#view=text`);
  await (await ready(page)).evaluate("crashOnce = true");
  await page.getByLabel("Your text").fill("still here");
  expect(await shown(await ready(page), ".failure")).toContain("your text is safe");
  expect(await shown(await click(page, "Try again"), ".reader p")).toBe("still here");
});
