// Each reader in a real worker, and the names that its documents then go by.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { click, shown, useBrowser } from "../support/browser.js";
import { cjkPdfOf, WRITERS, zipOf } from "../support/documents.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const asFile = ([name, content]) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

async function pick(files, page) {
  page ??= await session.open("#view=text");
  await page.getByLabel("Open a file").setInputFiles(Object.entries(files).map(asFile));
  return page;
}

const citations = async (page) => (await ready(page)).locator("cite.document").allTextContents();

test("every format is read, and font tables load only for a PDF that needs them", async () => {
  const page = await session.open("#view=text");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const files = Object.entries(WRITERS).map(([name, write], at) => [name, write([`owls sing song${at}.`])]);
  await pick({ ...Object.fromEntries(files), "two.gz": Buffer.concat([gzipSync("first "), gzipSync("second")]) }, page);
  await click(page, "Open");
  const texts = () =>
    page.evaluate(() =>
      [document.querySelector("tesguino-widget").source.text ?? []].flat().map(({ text }) => text.trim()),
    );
  await expect
    .poll(async () => (await texts()).sort())
    .toEqual(["first second", ...files.map((_, at) => `owls sing song${at}.`)].sort());
  expect(requests.filter((url) => url.includes("font-tables"))).toEqual([]);
  await pick({ "ja.pdf": cjkPdfOf("Japan1", "90ms-RKSJ-H", "93fa967b") }, page);
  await expect.poll(() => shown(page, "dialog.intake")).toContain("日本");
  expect(requests.filter((url) => url.includes("font-tables"))).toHaveLength(1);
});

test("files of one name are cited with their folders, and one small file keeps its name", async () => {
  const page = await pick({
    "all.zip": zipOf({ "alice/interview.txt": "owls sing", "bob/interview.txt": "owls fly" }),
  });
  await expect.poll(() => citations(page)).toEqual(["alice/interview.txt", "bob/interview.txt"]);
  await click(await pick({ "essay.docx": WRITERS["corpus.docx"](["owls sing"]) }, page), "Open");
  await expect.poll(() => shown(page, "select option:checked")).toContain("essay.docx");
  expect(await page.getByLabel("Your text").inputValue()).toBe("owls sing");
});

test("CoNLL-U's lemmas and another encoding can be chosen", async () => {
  const page = await pick({ "a.conllu": Buffer.from("1\tniñas\tniño\tNOUN\t_\t_\t0\troot\t_\t_\n", "latin1") });
  const dialog = page.locator("dialog.intake");
  await expect.poll(() => shown(page, "dialog.intake")).toContain("niñas");
  await dialog.getByLabel(/^Words/).selectOption("lemmas");
  await dialog.getByLabel("Encoding").selectOption("windows-1250");
  await expect.poll(() => shown(page, "dialog.intake")).toContain("nińo");
});
