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
  return page.getByLabel(label, { exact: true }).inputValue();
}

test("the choices shape the preview, and the snippets show the same", async () => {
  const page = await slideFor("#view=weight&sample=apricot-table&add-k=2");
  expect(await shown(page, ".tabs [aria-pressed=true]")).toBe("Offline file");
  for (const choice of ["Neighbours", "Alpha", "Dark"]) await page.locator(".choices").getByLabel(choice).click();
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
  expect(await page.getByLabel("Markdown").inputValue()).toMatch(
    /^\| +\| &#60;\/script&#62;.*\| a\\_b &#38; 50% \\\\x\\\|y \| 3 \| 0 \| 3 \|/s,
  );
  expect(await page.getByLabel("LaTeX").inputValue()).toContain(
    "a\\_b \\& 50\\% \\textbackslash{}x\\textbar{}y & 3 & 0 & 3 \\\\",
  );

  const svg = await session.newPage();
  await svg.goto(session.write("nasty.svg", await download(await click(page, "Pictures"), "SVG")));
  expect(await svg.locator("parsererror, script, img, foreignObject").count()).toBe(0);
  expect(await svg.locator("text").allTextContents()).toEqual(
    expect.arrayContaining(["</script><img", "=1+1", "2,000"]),
  );
});

test("there is a picture of each step, as SVG and as PNG", async () => {
  const page = await click(await slideFor("#view=weight&sample=apricot-table"), "Pictures");
  const files = unzipSync(await download(page, "A picture per step"));
  expect(Object.keys(files)).toHaveLength(10);
  expect([strFromU8(files["03-pmi.svg"]).includes("−0.80"), strFromU8(files["04-ppmi.svg"]).includes("−0.80")]).toEqual(
    [true, false],
  );
  const png = Buffer.from(files["04-ppmi.png"]);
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
