// A figure for a paper, read back by other programs.
import crc32 from "crc-32";
import { expect, test } from "vitest";
import { click, distUrl, download, go, shown, useBrowser } from "../support/browser.js";
import { expectSameLines, linesInSvg, readPdf } from "../support/figures.js";
import { DECLARED_SCREENS } from "../support/screens.js";

const session = useBrowser({ reducedMotion: "reduce" });
const POINTS_PER_MM = 72 / 25.4;

const drawn = (page) => page.locator("dialog [aria-busy=false]").waitFor();
const verdict = (page) => shown(page, "dialog .verdict");
const caption = (page) => page.getByLabel("Caption").inputValue();
const svgOf = async (page) => String(await download(page, "SVG"));
const textsOf = (lines) => lines.map(({ text }) => text);

async function resize(page, sizes) {
  for (const [side, mm] of Object.entries(sizes)) {
    await page.getByLabel(`${side} in mm`).fill(String(mm));
    await page.keyboard.press("Tab");
  }
  await drawn(page);
  return page;
}

const figureOf = async (address, sizes = {}, options = {}) =>
  resize(await click(await session.open(address, options), "Figure"), sizes);

test("all three files have exactly the chosen size, and a white ground in the dark theme", async () => {
  const page = await figureOf("#view=compress&step=map&theme=dark", { Width: 88.9, Height: 60 });
  await page.getByLabel("Type size").selectOption("9");
  const viewer = await session.newPage();
  const lines = await linesInSvg(viewer, await svgOf(page));
  const box = await viewer.locator("svg").boundingBox();
  expect([box.width, box.height].map((pixels) => ((25.4 * pixels) / 96).toFixed(1))).toEqual(["88.9", "60.0"]);
  expect(new Set(lines.map(({ size }) => size.toFixed(1)))).toEqual(new Set([(0.93 * 9).toFixed(1)]));

  const pdf = await readPdf(await download(page, "PDF"));
  expect(pdf).toMatchObject({ pages: 1, images: 0, width: 252, height: expect.closeTo(60 * POINTS_PER_MM, 2) });
  expectSameLines(pdf.lines, lines);

  for (const [dpi, width, height, perMetre] of [
    [300, 1050, 709, 11_811],
    [600, 2100, 1417, 23_622],
  ]) {
    const png = await download(page, `PNG, ${dpi} dpi`);
    const at = png.indexOf("pHYs");
    expect([16, 20, at + 4, at + 8].map((offset) => png.readUInt32BE(offset))).toEqual([
      width,
      height,
      perMetre,
      perMetre,
    ]);
    expect([png[at + 12], png.readInt32BE(at + 13)]).toEqual([1, crc32.buf(png.subarray(at, at + 13))]);
    const corner = await page.evaluate(async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const pen = new OffscreenCanvas(2, 2).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(1, 1, 1, 1).data];
    }, png.toString("base64"));
    expect(corner).toEqual([255, 255, 255, 255]);
  }
});

test("a zoomed map keeps its place and its word, has a circle for each dot, and labels every neighbour", async () => {
  const page = await session.open("#view=map&step=pca&using=word2vec&limit=10000&word=wine");
  for (let presses = 0; presses < 2; presses++) await click(page, "Zoom in");
  await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/zoom=4/);
  const places = (marks) => marks.map((mark) => mark.getBoundingClientRect()).map(({ x, y }) => [x, y]);
  const onScreen = await page.locator("main tesguino-atlas circle").evaluateAll(places);
  const marked = await page.locator("main tesguino-atlas :is(.target, .close) text").allTextContents();
  await resize(await click(page, "Figure"), { Width: 85 });
  expect(await verdict(page)).toMatch(/pt\.$/);
  const viewer = await session.newPage();
  const lines = await linesInSvg(viewer, await svgOf(page));
  expect(marked).toContain("wine");
  expect(textsOf(lines)).toEqual(expect.arrayContaining(marked));
  const dots = await viewer.locator("g[fill-opacity] > circle").count();
  // Zoomed out, it would have all 10,000.
  expect(dots).toSatisfy((count) => count > 300 && count < 6000);
  const inFigure = await viewer.locator("circle[transform]").evaluateAll(places);
  const order = (points, axis) => points.map((_, at) => at).sort((a, b) => points[a][axis] - points[b][axis]);
  for (const axis of [0, 1]) expect(order(inFigure.slice(0, -1), axis)).toEqual(order(onScreen.slice(0, -1), axis));
  const pdf = await readPdf(await download(page, "PDF"));
  expect([pdf.images, pdf.paths > dots]).toEqual([0, true]);
  expect(await caption(page)).toMatch(/^Map of 10,000 words, with “wine”.* Pretrained vectors: “word2vec” \(/);
});

test("a matrix has the screen's numbers, and says when it has fewer of them", async () => {
  const page = await session.open("#view=weight&step=ppmi&sample=apricot-table");
  const cells = await page.locator("main tesguino-grid :is(th, td.cell)").allTextContents();
  await resize(await click(page, "Figure"), { Width: 160 });
  const pdf = await readPdf(await download(page, "PDF"));
  expect(cells).toContain("2.25");
  expect(textsOf(pdf.lines).join(" ").replace(/\s+/g, " ")).toContain(cells.slice(0, 11).join(" "));
  expect(await verdict(await resize(page, { Width: 50 }))).toMatch(/It has \d of the 5 columns on screen/);
});

test("labels in any script, and ones that look like markup, are text in every file, even from file://", async () => {
  const words = ["ñandú", "λόγος", "слово", "日本語", "한국어", "كتاب", "שלום", "हिन्दी", "</text><script>", "(a)\\b&c"];
  const table = [",x,y,z", ...words.map((word, at) => `${word},${at + 1},${(at * at) % 7},${(3 * at) % 5}`)].join("\n");
  const page = await figureOf(
    `${distUrl("index.html")}#${new URLSearchParams({ view: "compress", step: "map", table })}`,
  );
  const viewer = await session.newPage();
  const lines = await linesInSvg(viewer, await svgOf(page));
  expect(textsOf(lines)).toEqual(expect.arrayContaining(words));
  expect(await viewer.locator("parsererror, script, foreignObject, image").count()).toBe(0);
  const file = await download(page, "PDF");
  expectSameLines((await readPdf(file)).lines, lines);
  expect(
    file
      .toString("latin1")
      .match(/\/Subtype \/(Type[013]|CIDFontType2)|\/FontFile2/g)
      .sort(),
  ).toEqual(["/FontFile2", "/Subtype /CIDFontType2", "/Subtype /Type0"].flatMap((entry) => [entry, entry]));
});

test("the caption gives the corpus, each model's own settings and the seed, and keeps an edit", async () => {
  const page = await figureOf("#view=compare&seed=7&epochs=20&min-count=2&alpha=0.75&stop-words=english");
  const said = await caption(page);
  expect(said).toMatch(/Corpus: “What is tesgüino\?” \(English; 81 tokens in 15 documents\), lower-cased, stop words/);
  expect(said).toMatch(/fewer than 2 uses removed/);
  expect(said).toMatch(/PPMI with a window of ±\d words and context counts to the power 0.75; SVD of PPMI with/);
  expect(said).toMatch(/Skip-gram with \d+ dimensions, .*20 epochs.* Random seed: 7\./);
  await page.getByLabel("Caption").fill("My own words.");
  expect(await caption(await resize(page, { Width: 100 }))).toBe("My own words.");
  await drawn(await click(await click(page, "Close"), "Figure"));
  expect(await caption(page)).toBe("My own words.");
  await drawn(await click(await go(await click(page, "Close"), "#view=count"), "Figure"));
  expect(await caption(page)).toContain("Corpus:");
});

test("a caption speaks of the chosen keyword only if the figure has it", async () => {
  const page = await figureOf("#view=weight&step=keywords&sample=shakespeare");
  expect(await caption(page)).toMatch(/ comes [\d.]+ times/);
  await go(await click(page, "Close"), "#view=weight&step=keywords&sample=shakespeare&word=table");
  expect(await shown(page, "main .takeaway")).toMatch(/^table comes/);
  await drawn(await click(page, "Figure"));
  expect(await caption(page)).not.toMatch(/ comes [\d.]+ times/);
  await click(await click(page, "Close"), "Export");
  expect(await shown(page, "dialog")).toMatch(/Keywords: the first 500 of [\d,]+/);
});

test("a size out of range is brought into it, the width is remembered, and nothing is left behind", async () => {
  const page = await figureOf("#view=count&step=matrix", { Width: 9999, Height: -3 });
  expect(await verdict(page)).toMatch(/^300 × 25 mm/);
  expect(await page.getByLabel("Width in mm").inputValue()).toBe("300");
  await page.getByLabel(/^Size/).selectOption("77");
  await click(page, "Close");
  expect(await page.locator("tesguino-widget").count()).toBe(1);
  await drawn(await click(await click(page, "Export"), "Figure for a paper"));
  expect(await verdict(page)).toMatch(/^77 × (?!25 )\d+ mm/);
});

test("one column has room for the whole name of every play on a map of documents", async () => {
  const page = await figureOf("#view=map&step=documents&sample=shakespeare", { Width: 85 });
  expect(await verdict(page)).toMatch(/pt\.$/);
  const names = textsOf(await linesInSvg(await session.newPage(), await svgOf(page)));
  expect(names.filter((name) => !/\(\d+\)$|^(comedy|history|tragedy)$/.test(name))).toHaveLength(38);
  expect(names).toContain("The Merry Wives of Windsor");
  expect(await caption(page)).not.toMatch(/window/i);
});

test("a long list starts where it is scrolled to", async () => {
  const page = await session.open("#view=compress&step=dimensions&sample=moby-dick&dimensions=40&listed=40");
  await page.locator("main .dimensions").evaluate((list) => list.querySelectorAll("tbody tr")[19].scrollIntoView());
  const lines = await linesInSvg(await session.newPage(), await svgOf(await resize(await click(page, "Figure"), {})));
  const numbers = textsOf(lines).filter((text) => /^\d+$/.test(text));
  expect([numbers.includes("20"), numbers.includes("18"), numbers.includes("23")]).toEqual([true, false, true]);
});

test("a screen that has failed gives its message, and no file", async () => {
  const page = await figureOf("#view=count&min-count=1000");
  expect(await verdict(page)).toBe(await shown(page, "main [role=alert] p"));
  expect(await page.getByRole("button", { name: "PDF" }).isDisabled()).toBe(true);
});

const NEEDS_A_DOWNLOAD = /contextual&step=(attention|vectors|similarity|map|words|cut)/;

test("every screen makes a figure with legible, whole labels that do not overlap, and a caption", async () => {
  const page = await session.open("");
  for (const { fragment } of DECLARED_SCREENS.filter(({ fragment }) => !NEEDS_A_DOWNLOAD.test(fragment))) {
    await (await go(page, fragment)).getByRole("button", { name: "Figure", exact: true }).click();
    await drawn(page);
    // Patterns has fewer columns in a narrow box, which the verdict rightly says.
    const said = (await verdict(page)).replace(fragment.includes("step=patterns") ? / It lacks .*/ : /$/, "");
    expect.soft(said, fragment).toMatch(/^150 × \d+ mm\. The smallest type is [6-8](\.\d)? pt\.$/);
    expect.soft(await caption(page), fragment).toMatch(/Random seeds?: \d/);
    expect.soft(await caption(page), fragment).not.toMatch(/undefined|NaN|\[object|\b(Click|Drag|Press)\b/);
    await page.keyboard.press("Escape");
  }
}, 600_000);
