import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { cell, click, distUrl, download, shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const NASTY = ["</script><img src=x onerror=alert(1)>", "=1+1", "a_b & 50% \\x|y"];
const TABLE = `,"${NASTY[0]}",plain\n${NASTY[1]},1,2000\n"${NASTY[2]}",3,0\n`;

const slideFor = async (address) => click(await session.open(address), "Put on a slide");
const nastySlide = () => slideFor(`#view=count&table=${encodeURIComponent(TABLE)}`);

async function snippet(page, tab, label) {
  await click(page, tab);
  return page.getByLabel(label, { exact: true }).first().inputValue();
}

const tick = async (page, label) => {
  await page.locator(".choices").getByLabel(label).first().click();
  return ready(page);
};

/** The slide's SVG, open in a page. */
async function pictureOf(page) {
  const svg = await session.newPage();
  await svg.goto(session.write("picture.svg", await download(await click(page, "Pictures"), "SVG")));
  return svg;
}

const linesIn = (svg) => svg.locator("text").allTextContents();

async function offlineCopy(page) {
  const file = await download(await click(page, "Offline file"), "Save the file");
  return session.open(session.write("steps.html", file), { offline: true });
}

test("the choices shape the preview, and the snippets show the same", async () => {
  const page = await slideFor("#view=weight&sample=apricot-table&add-k=2");
  expect(await shown(page, ".tabs [aria-pressed=true]")).toBe("Offline file");
  // The slide begins with one picture, and can take any control.
  expect(await page.locator("dialog :is(.toolbar, .neighbours, .side)").count()).toBe(0);
  expect(await shown(await tick(page, "Context power"), "dialog .toolbar")).toContain("Context power");
  expect(await shown(await tick(page, "Neighbours"), "dialog .neighbours")).toContain("Closest");
  for (const choice of ["Neighbours", "Context power", "Explanation", "Dark"]) await tick(page, choice);
  const preview = await shown(await ready(page), "dialog .frame");
  expect(preview).not.toMatch(/Closest|Context power/);
  const iframe = await snippet(page, "Iframe", "Iframe snippet");
  expect(await shown(page, ".outputs .alarm")).toContain("will not work on any other");
  const host = await session.newPage();
  await host.goto(session.write("iframe.html", iframe));
  await expect.poll(() => shown(host.frameLocator("iframe"), ".frame")).toBe(preview);
  const element = await session.open(
    session.write("element.html", `<meta charset="utf-8">${await snippet(page, "Element", "Element snippet")}`),
  );
  expect([await shown(element, ".frame"), await element.getAttribute("tesguino-widget", "look")]).toEqual([
    preview,
    "dark",
  ]);
  expect(
    await (await click(page, "Link and QR"))
      .getByAltText("QR code")
      .evaluate((image) => image.decode().then(() => image.width)),
  ).toBeGreaterThan(100);
});

test("a link that no room could scan gets advice in place of a code", async () => {
  const text = Array.from({ length: 300 }, (_, at) => `w${at * at}`).join(" ");
  const page = await click(await slideFor(`#view=text&text=${encodeURIComponent(text)}`), "Link and QR");
  await page.getByText(/too long for a QR code.*Post it/).waitFor();
  expect(await page.getByAltText("QR code").count()).toBe(0);
});

test("markup, formulas and TeX stay text in every export", async () => {
  const page = await nastySlide();
  const labels = (scope) =>
    scope.locator("tesguino-grid th").evaluateAll((cells) => cells.map((cell) => cell.textContent));
  const element = await snippet(page, "Element", "Element snippet");
  const link = await snippet(page, "Link and QR", "Link");
  const file = await download(await click(page, "Offline file"), "Save the file");
  for (const address of [
    session.write("nasty.html", `<meta charset="utf-8">${element}`),
    link,
    session.write("nasty-offline.html", file),
  ]) {
    const opened = await session.open(address);
    expect([await labels(opened), await opened.locator("img").count()]).toEqual([expect.arrayContaining(NASTY), 0]);
  }
  expect(await snippet(page, "Table", "CSV")).toBe(
    `,${NASTY[0]},plain,total\n'=1+1,1,2000,2001\n${NASTY[2]},3,0,3\ntotal,4,2000,2004\n`,
  );
  expect(await page.getByLabel("Markdown").first().inputValue()).toMatch(
    /^\| +\| &#60;\/script&#62;.*\| a\\_b &#38; 50% \\\\x\\\|y \| 3 \| 0 \| 3 \|/s,
  );
  expect(await page.getByLabel("LaTeX").first().inputValue()).toContain(
    "a\\_b \\& 50\\% \\textbackslash{}x\\textbar{}y & 3 & 0 & 3 \\\\",
  );

  const svg = await pictureOf(page);
  expect(await svg.locator("parsererror, script, img, foreignObject").count()).toBe(0);
  expect(await svg.locator("text").allTextContents()).toEqual(
    expect.arrayContaining([expect.stringMatching(/^<\/script></), "=1+1", "2,000"]),
  );
});

test("there is a picture of each step, as SVG and as PNG", async () => {
  const page = await click(await slideFor("#view=weight&sample=apricot-table"), "Pictures");
  const files = unzipSync(await download(page, "A picture per step"));
  expect(Object.keys(files)).toHaveLength(12);
  expect([strFromU8(files["04-pmi.svg"]).includes("−0.80"), strFromU8(files["05-ppmi.svg"]).includes("−0.80")]).toEqual(
    [true, false],
  );
  const png = Buffer.from(files["05-ppmi.png"]);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 2560, 1440]);
});

test.each([
  [
    "a corpus and its trained model",
    () => "#view=compare&sample=moby-dick&epochs=3",
    'section[aria-label="Skip-gram"]',
  ],
  ["a further view, saved from file://", () => `${distUrl("index.html")}#view=subwords&query=tortilla`, ".columns"],
])("the offline file holds %s, and needs no network or training", async (_, address, selector) => {
  const page = await slideFor(address());
  const expected = await shown(page, `dialog ${selector}`);
  const file = await download(page, "Save the file");
  const offline = await session.newPage({ offline: true });
  const requests = [];
  offline.on("request", (request) => requests.push(request.url()));
  await offline.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        this.addEventListener("message", ({ data }) => {
          globalThis.trained ||= data.progress?.task === "train";
        });
        set.call(this, listener);
      },
    });
  });
  await offline.goto(session.write("offline.html", file));
  expect([await shown(await ready(offline), selector), await offline.evaluate("trained")]).toEqual([expected, false]);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toHaveLength(1);

  const playground = await session.open("#view=text");
  await playground.getByLabel("Open a file").setInputFiles(session.extra["offline.html"]);
  await expect.poll(() => shown(playground, selector)).toBe(expected);
});

test("the table of a weighted matrix has its numbers in full", async () => {
  const page = await slideFor("#view=weight&sample=apricot-table");
  expect(await cell(page.locator("dialog"), "information", "data").textContent()).toBe("0.57");
  expect(await snippet(page, "Table", "CSV")).toMatch(/information,0,0\.56610\d+,0,0\.46656\d+,0/);
});

test("a picture and a table have the preview's rows, scroll and selected cell", async () => {
  const playground = await session.open("#view=count&scroll=9,3,0");
  const chosen = playground.locator("td.cell").nth(1);
  const { word, context } = await chosen.evaluate(({ dataset }) => ({ ...dataset }));
  await chosen.click();
  const page = await click(await ready(playground), "Put on a slide");
  const words = await page.locator("dialog tesguino-grid th[scope=row]").allTextContents();
  expect(words).toContain(word);
  expect(await page.locator("dialog .scroller").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  expect(await cell(page.locator("dialog"), word, context).getAttribute("class")).toContain("selected");
  const csv = (await snippet(page, "Table", "CSV")).trimEnd().split("\n");
  expect(csv.slice(1).map((line) => line.split(",")[0])).toEqual(words);
  const svg = await pictureOf(page);
  expect((await svg.locator('text[text-anchor="end"]').allTextContents()).slice(0, words.length)).toEqual(words);
  expect(await svg.locator('rect[stroke-width="2"]').count()).toBe(1);
});

test("a picture and a table of a map keep its zoom, and the picture has no buttons", async () => {
  const page = await slideFor("#view=map&step=pca&using=svd");
  const labels = () => page.locator("dialog .picture svg text").allTextContents();
  const rowCount = async () => (await snippet(page, "Table", "CSV")).split("\n").length;
  const before = { labels: await labels(), rows: await rowCount() };
  await page.locator("dialog").getByLabel("Zoom in").click();
  await expect.poll(rowCount).toBeLessThan(before.rows);
  const zoomed = await labels();
  expect(zoomed).not.toEqual(before.labels);
  const svg = await pictureOf(page);
  expect(await svg.locator("g[transform^=matrix] text").allTextContents()).toEqual(zoomed);
  expect((await linesIn(svg)).filter((line) => ["+", "−", "Table"].includes(line))).toEqual([]);
});

test.each([true, false])("a picture says its query and settings (controls: %s)", async (hasControls) => {
  const page = await slideFor("#view=search&query=cold+beer&stop-words=english");
  if (hasControls) await tick(page, "Query");
  const caption = await shown(await pictureOf(await ready(page)), ".caption");
  expect(caption).toMatch(/cold beer.*Stop words: english/i);
});

test("a picture of a beat has its stripes, dashes and wires, but no later numbers and no beats to press", async () => {
  const nudge = await pictureOf(await slideFor("#view=predict&step=nudge&beat=3"));
  const stripes = await nudge
    .locator("path")
    .evaluateAll((all) => all.map((path) => path.getAttribute("d").split("M")));
  expect(stripes.filter(({ length }) => length > 4)).toHaveLength(2);
  expect(await nudge.locator("line[stroke-dasharray='6 4']").count(), "where each guess was").toBe(2);
  expect(await nudge.locator("linearGradient").count()).toBe(0);

  const page = await slideFor("#view=overview&beat=2");
  const beats = await page.locator("dialog .takeaway button[aria-pressed]").allInnerTexts();
  const overview = await pictureOf(page);
  const lines = await linesIn(overview);
  expect(lines.filter((line) => /^\d [A-Z]/.test(line))).toEqual([
    "1 Text",
    "2 Count",
    "3 Weight",
    "4 Compress",
    "5 Predict",
  ]);
  expect(
    lines.filter((line) => /^#\d|\d\.\d/.test(line)),
    "the later stages have only their names",
  ).toEqual([]);
  expect([beats.length, lines.includes(beats.at(-1))]).toEqual([6, false]);
  const wires = await overview.locator("path[d*=C]").count();
  expect([wires > 0, wires]).toEqual([true, await page.locator("dialog .text li.lit:visible").count()]);
});

test("a picture wraps the text box between words, and draws no empty box or ×", async () => {
  const text = "Everybody likes a bottle of extraordinarily refreshing beer on the table after working outdoors";
  const page = await tick(await slideFor(`#view=count&text=${encodeURIComponent(text)}`), "Text box");
  const lines = await linesIn(await pictureOf(page));
  expect([lines.join(" ").includes(text), lines.includes(text)]).toEqual([true, false]);

  const answers = await pictureOf(await slideFor("#view=search&step=answers&using=svd"));
  expect(await linesIn(answers)).toContain("The tall ship sailed into the harbor");
  expect(await linesIn(answers)).not.toContain("×");
  const outlines = await answers.locator('rect[stroke-width="1"]').count();
  expect(outlines, "only the card has an outline").toBe(1);
});

test.each([
  ["search", "#view=search&text=Cats+chase+mice%0ADogs+chase+cats"],
  ["bias", "#view=bias"],
  ["evaluate", "#view=evaluate"],
])("an offline file holds every clicker step of %s", async (_, address) => {
  const page = await tick(await tick(await slideFor(address), "Explanation"), "Next and previous");
  const offline = await offlineCopy(page);
  const preview = page.locator("dialog tesguino-widget");
  const steps = (await preview.getAttribute("sequence")).split(",");
  expect(steps.length).toBeGreaterThan(2);
  // A tab with nothing to work on has no explanation.
  const sides = (scope) => scope.locator(".side").allTextContents();
  for (const step of steps) {
    const widget = (await ready(offline)).locator("tesguino-widget");
    expect([await widget.getAttribute("step"), await widget.getAttribute("state")]).toEqual([step, "ready"]);
    // Without a corpus, the sweep offers to open one, which the file does not.
    if (step !== "sweep")
      expect(await sides(offline), step).toEqual(await sides((await ready(page)).locator("dialog")));
    await offline.keyboard.press("PageDown");
    await preview.evaluate((slide) => slide.advance(1));
  }
});

test("an offline file offers only the vectors that it holds, and opens no files", async () => {
  const offline = await offlineCopy(
    await tick(await tick(await slideFor("#view=analogy"), "Text box"), /^(Using|Vectors)/),
  );
  const offered = await offline.getByLabel("Vectors").locator("option").allTextContents();
  expect(offered.filter((label) => label.includes("pretrained"))).toEqual(["word2vec, pretrained"]);
  expect(await offline.locator("[type=file]").count()).toBe(0);
});

test("a paused run exports that moment's vectors", async () => {
  const page = await session.open("#view=predict&position=40");
  const closest = await page.locator(".ranking .score").first().getAttribute("data-value");
  await click(page, "Export");
  expect(await shown(page, "dialog.exports")).toContain("After 40 steps");
  const [, cosine] = String(await download(page, "Neighbours")).match(/\ntesgüino,1,.*,(.*)/);
  expect(Number(cosine)).toBeCloseTo(Number(closest), 5);
});

test("a slide's link holds the text that a later clicker step needs", async () => {
  const page = await slideFor("#view=search&step=answers&text=otters eat fish%0Agoats eat grass");
  expect(await snippet(page, "Link and QR", "Link")).not.toContain("packed=");
  await page.getByLabel(/^Next and previous/).check();
  await expect.poll(() => page.getByLabel("Link", { exact: true }).inputValue()).toContain("packed=");
});
