// A folder of texts, from opening it to a figure and a file to give away.
import { expect, test } from "vitest";
import { click, download, shown, underMore, useBrowser } from "../support/browser.js";
import { violations } from "../support/checks.js";
import { useFolder } from "../support/folder.js";
import { FOLDERS } from "../support/planted.js";
import { ready } from "../support/ready.js";

const session = useBrowser({ reducedMotion: "reduce" });
const { folder, write } = useFolder();

async function editorOnFolders() {
  for (const { name, text } of FOLDERS) write(name, text);
  const page = await session.open("#view=text");
  await page.getByLabel("Folder").setInputFiles(`${folder}/diaries`);
  await expect.poll(() => shown(page, "tesguino-editor")).toContain("8 documents");
  return click(await underMore(await ready(page)), "Groups");
}

async function rename(page, from, to) {
  await page.getByLabel(`Name of ${from}`).fill(to);
  await page.keyboard.press("Enter");
  await page.getByLabel(`Name of ${to}`).waitFor();
  return ready(page);
}

test("a renamed group is undone, stored and given away, and stays out of the address", async () => {
  const page = await rename(await editorOnFolders(), "farmers", "suspects");
  expect(await violations(page)).toEqual([]);
  await (await click(page, "Undo")).getByLabel("Name of farmers").waitFor();
  await click(await click(page, "Redo"), "A map of the documents →");
  await (await underMore(page)).getByLabel("Only the group").selectOption("suspects");
  await click(await click(await ready(page), "More"), "Style");
  await expect.poll(() => page.url()).toMatch(/draft=.*alike=style/);
  expect(page.url()).not.toMatch(/suspects|farmers|diaries/);

  const expectLimited = async (page) =>
    expect([await shown(page, ".limit"), await shown(page, ".marks")]).toEqual([
      expect.stringContaining("Only suspects: 3 of 8 documents"),
      "suspects (3)",
    ]);
  await page.waitForTimeout(200);
  await page.reload();
  await expectLimited(await ready(page));
  expect(await violations(page)).toEqual([]);
  const link = await (await click(page, "Share")).getByLabel("Link").inputValue();
  expect(await shown(page, "dialog p")).toContain("your groups");
  await page.keyboard.press("Escape");
  await expectLimited(await session.open(link));
  const file = await download(await click(await click(page, "Put on a slide"), "Offline file"), "Save the file");
  await expectLimited(await session.open(session.write("groups.html", file), { offline: true }));
});

test("a figure of the plays names every one, and has the key to their shapes", async () => {
  const page = await click(await session.open("#view=map&step=documents&sample=shakespeare"), "Figure");
  await page.getByLabel("Width in mm").fill("160");
  await page.keyboard.press("Tab");
  await page.locator("dialog [aria-busy=false]").waitFor();
  const svg = String(await download(page, "SVG"));
  for (const text of ["Hamlet", "Titus Andronicus", "comedy", "history", "tragedy"]) expect(svg).toContain(text);
  expect(await shown(page, "dialog .verdict")).not.toMatch(/no room|overlap|lacks/);
});
