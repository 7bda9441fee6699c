// A deck given out as PowerPoint, PDF and Beamer. web/app/give-out/stills.test.js looks closer at the files.
// pdf.js uses the newest JavaScript, which Node 20 lacks.
import "core-js/stable/index.js";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser({ reducedMotion: "reduce" });
/** A name for the test's own server, since a page on this computer gives no links. */
const PUBLIC = "https://lectures.test/";
const TEXT = "cats chase mice\ndogs chase cats\ndogs eat bones\ncats eat fish\nmice eat cheese";
const MANY_LETTERS = String.fromCodePoint(...Array.from({ length: 120 }, (_, at) => 0x4e00 + at));
const LONG_TEXT = Array.from({ length: 900 }, (_, at) => `w${((at * 7919) % 46_649).toString(36)}`).join(" ");
const SLIDES = [
  { title: "词向量 <b>", say: `${MANY_LETTERS}\n\n$$\\frac{a+b}{c}$$`, notes: "A private note." },
  { show: { view: "weight", word: "cats", sequence: "pmi,ppmi" } },
  {
    title: "Vote",
    show: { view: "count", step: "arrows", word: "cats" },
    ask: { question: "Alike?", choices: ["Yes", "No"], answer: "Yes", because: "They eat.", hide: ["takeaway"] },
  },
  { title: "Long", show: { view: "text", text: LONG_TEXT } },
];

const button = (page, name) => page.getByRole("button", { name }).last();
const status = (page) => shown(page, "dialog [role=status]");

async function givingOut(address, slides) {
  const page = await session.newPage();
  await page.route(`${PUBLIC}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(PUBLIC, session.site.url) }) }),
  );
  await page.goto(address);
  await (await ready(page)).evaluate(
    (json) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([json], "pets.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    JSON.stringify({ version: 2, title: "Pets", text: TEXT, slides }),
  );
  await button(page, /^Give out/).click();
  return page;
}

async function made(page, label) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return new Uint8Array(readFileSync(await saved.path()));
}

test("a .pptx has a sharp picture of each click, and links that open what it shows", async () => {
  const page = await givingOut(PUBLIC, SLIDES);
  const files = unzipSync(await made(page, /^PowerPoint/));
  expect(await status(page)).toMatch(/links hold your text.*1 slide has no live link/);
  const slide = (number) => strFromU8(files[`ppt/slides/slide${number}.xml`]);
  const targets = (number) => strFromU8(files[`ppt/slides/_rels/slide${number}.xml.rels`]).replaceAll("&amp;", "&");
  const picture = (number) => Buffer.from(files[`ppt/${targets(number).match(/media\/[^"]*/)}`]);
  const alt = (number) => slide(number).match(/descr="(.*?)"/)[1];

  expect(alt(1)).toBe("(a + b) / c");
  expect(slide(3)).toContain("<a:t>Which neighbours are informative?</a:t>");
  expect(picture(3).readUInt32BE(16)).toBe(2560);
  expect(picture(3).readUInt32BE(20), "the title is cut off the picture").toBeLessThan(1360);
  expect(picture(2).equals(picture(3))).toBe(false);
  expect(alt(5).length, "the covered sentence comes with the answer").toBeGreaterThan(alt(4).length + 20);
  expect(targets(6)).not.toContain(PUBLIC);

  await page.goto(targets(3).match(/https:\/\/lectures[^"]*/)[0]);
  await page.reload();
  await ready(page);
  expect(await page.getAttribute("tesguino-widget", "step")).toBe("ppmi");
  expect(await shown(page, ".picture")).toContain("chase");
});

test("a PDF's text can be read back in any script, a local page gives no links, and Cancel stops the work", async () => {
  const page = await givingOut(session.site.url, SLIDES.slice(0, 3));
  await button(page, /^PDF/).click();
  await button(page, "Cancel").dispatchEvent("click");
  await expect.poll(() => status(page)).toBe("Cancelled.");
  expect(await page.locator("body > tesguino-slide").count()).toBe(0);

  const pdf = await getDocumentProxy(await made(page, /^PDF/));
  expect(await status(page)).toContain("no links to the live views");
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, at) => pdf.getPage(at + 1)));
  const contents = await Promise.all(pages.map((one) => one.getTextContent()));
  const texts = contents.map(({ items }) => items.map(({ str }) => str).join(""));
  expect(texts[0]).toBe(`词向量 <b>${MANY_LETTERS}(a + b) / c`);
  expect(texts.map((text) => text.includes("They eat."))).toEqual([false, false, false, false, true]);
  expect([pages[1].view, await pages[1].getAnnotations()]).toEqual([[0, 0, 960, 540], []]);
  expect((await pdf.getOutline()).map(({ title }) => title)).toEqual(["词向量 <b>", expect.any(String), "Vote"]);

  const zip = unzipSync(await made(page, /^Beamer/));
  expect(await status(page)).toContain("Compile slides.tex with LuaLaTeX.");
  expect(Object.keys(zip)).toHaveLength(5);
});
