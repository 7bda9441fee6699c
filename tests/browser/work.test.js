// The user's work, through reloads, lessons, other tabs, undo and sharing.
import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { click, download, go, shown, underMore, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const menu = (page) => page.getByLabel("Text or table");
const ownTitles = (page) => page.locator("option[value^=draft]").allTextContents();
const optionsOf = (page) => page.evaluate(() => document.querySelector("tesguino-widget").options);

async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
  return ready(page);
}

/** Once the work is listed, it has been stored. */
async function reload(page) {
  await expect.poll(() => page.evaluate(() => history.state && location.hash)).toContain("draft=");
  await page.waitForTimeout(200);
  await page.reload();
  return ready(page);
}

async function withText(text, page) {
  const shownPage = page ?? (await session.open("#view=text"));
  await shownPage.getByLabel("Your text").fill(text);
  await expect.poll(() => ownTitles(shownPage)).toContain(text);
  return ready(shownPage);
}

const showStorage = (page) =>
  menu(page)
    .selectOption("stored")
    .then(() => page.locator("dialog h2").waitFor());

test("typed sentences outlast a new word, another view and a reload, and stay out of the address", async () => {
  const page = await session.open("#view=guess&using=weighted");
  await enter(await enter(page, "An unknown word", "bat"), /^Add a sentence/, "Everybody likes bat");
  await enter(page, "An unknown word", "Bat");
  await click(page, "← Compare");
  await (await reload(page)).goBack();
  await expect.poll(() => shown(page, ".clues")).toContain("Everybody likes bat");
  expect(page.url()).not.toMatch(/bat|likes/i);
});

test("a test file and Practice's answers are there after a reload", async () => {
  const page = await enter(await session.open("#view=practice"), "Your answer", "12345");
  await page.getByRole("button", { name: /^7 Evaluate/ }).click();
  await (await ready(page))
    .getByLabel("Open a test file")
    .setInputFiles(file("mine.csv", "cat,dog,8\ncat,car,2\ncar,bus,6"));
  await page.getByRole("button", { name: "Close mine.csv" }).waitFor();
  expect(await shown(await reload(page), ".chip")).toBe("mine.csv ×");
  expect(await shown(page, ".borrowed")).toBe("Data: pretrained word2vec");
  await page.goBack();
  await expect.poll(() => page.getByLabel("Your answer").inputValue()).toBe("12345");
});

test("a paste fills cells, a refused count does not stay, and both a paste and a reset can be undone", async () => {
  const page = await session.open(`#view=text&window=4&table=${encodeURIComponent(",bark,purr\ndog,4,0\ncat,0,5")}`);
  const counts = async () =>
    (await ready(page)).locator(".cells [type=number]").evaluateAll((all) => all.map(({ value }) => value).join());
  await page.getByLabel("cat with bark").click();
  await page.getByLabel("cat with bark").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "5\t6\t7");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true, cancelable: true }));
  });
  expect(await counts()).toBe("4,0,0,5,6,7");
  await page.keyboard.press("Control+Z");
  expect(await counts()).toBe("4,0,0,5");
  await page.getByLabel("dog with bark").fill("-3");
  await page.keyboard.press("Tab");
  expect([await counts(), await shown(page, "tesguino-editor .alarm")]).toEqual([
    "4,0,0,5",
    expect.stringContaining("stays at 4"),
  ]);
  await click(await underMore(page), "Reset all settings");
  expect((await optionsOf(page)).window).toBeUndefined();
  expect((await optionsOf(await click(page, "Undo"))).window).toBe("4");
});

test("leaving a lesson returns to the user's own work, even after a reload, and its answers are kept", async () => {
  const page = await withText("my own few words");
  await page.getByRole("button", { name: /^Lessons/ }).click();
  await page.getByRole("button", { name: /^Meaning from counting/ }).click();
  await page.locator(".lesson .asking button").first().click();
  const verdict = await shown(await ready(page), ".lesson p");
  await page.reload();
  expect(await shown(await ready(page), ".lesson p")).toBe(verdict);
  await click(page, "Leave");
  await expect.poll(() => page.getByLabel("Your text").inputValue()).toBe("my own few words");
  expect([(await optionsOf(page)).panels, await ownTitles(page)]).toEqual([undefined, ["my own few words"]]);
});

test("every tab's work is listed, saved in one file and erased", async () => {
  const page = await withText("first tab words");
  const other = await page.context().newPage();
  await other.goto(`${session.site.url}#view=text`);
  await withText("second tab words", await ready(other));
  await expect.poll(() => ownTitles(page)).toEqual(["second tab words", "first tab words"]);
  await showStorage(page);
  const everything = await download(page, "Save all as one file");
  page.on("dialog", (question) => question.accept());
  await click(page, "Erase everything");
  await expect.poll(() => shown(page, "dialog")).toContain("Nothing of yours is stored");
  await expect.poll(() => shown(other, ".notice")).toContain("erased in another tab");

  const elsewhere = await session.open("#view=text");
  const damaged = Buffer.from(everything);
  damaged[100] ^= 1;
  await elsewhere.getByLabel("Open a file").setInputFiles(file("everything.tesguino", damaged));
  await expect.poll(() => shown(elsewhere, ".remark")).toContain("damaged");
  await elsewhere.getByLabel("Open a file").setInputFiles(file("everything.tesguino", everything));
  await expect.poll(async () => (await ownTitles(elsewhere)).sort()).toEqual(["first tab words", "second tab words"]);
});

test("a link holds only what its view needs, and says what that is", async () => {
  const page = await session.open("#view=text");
  await page
    .getByLabel("Open a file")
    .setInputFiles([file("open.txt", "cats chase mice"), file("secret.txt", "Ann is ill")]);
  await expect.poll(() => ownTitles(page)).toEqual(["open.txt and 1 more"]);
  const share = async (changes) => {
    await page.evaluate((changes) => document.querySelector("tesguino-widget").set(changes), changes);
    const link = await (await click(await ready(page), "Share")).getByLabel("Link").inputValue();
    const sentence = await shown(page, "dialog p");
    await page.keyboard.press("Escape");
    const packed = new URLSearchParams(new URL(link).hash.slice(1)).get("packed");
    return { sentence, text: packed && String(inflateSync(Buffer.from(packed, "base64url"))) };
  };
  expect(await share({ view: "count", keepDocuments: "open.txt" })).toEqual({
    sentence: expect.stringContaining("your file “open.txt”"),
    text: '{"text":[{"name":"open.txt","text":"cats chase mice"}]}',
  });
  expect(await share({ view: "analogy" })).toEqual({
    sentence: expect.stringContaining("no text of yours"),
    text: null,
  });
});

test("a wrong name in a link is named in place, and a failing setting keeps its control", async () => {
  const page = await session.open("#veiw=count");
  expect(await shown(page, ".failure p")).toBe("There is no setting “veiw”. Did you mean “view”?");
  expect(await (await click(page, "Go on without it")).getAttribute("tesguino-widget", "state")).toBe("ready");
  expect(await shown(await go(page, "view=count&onclick=alert(1)"), ".failure p")).toContain("“onclick”");
  expect(await page.getAttribute("tesguino-widget", "onclick")).toBeNull();
  await enter(await go(page, "view=count&min-count=99"), "Minimum count", "1");
  expect(await page.getAttribute("tesguino-widget", "state")).toBe("ready");
});

test("each sample keeps its own work and settings, and an emptied text is still there", async () => {
  const page = await session.open("#view=search&window=6");
  await page.getByLabel("Query").fill("first corn");
  await expect.poll(() => ownTitles(page)).toHaveLength(1);
  await menu(page).selectOption("sample:chinese");
  await expect.poll(() => page.getByLabel("Query").inputValue()).toBe("喝 啤酒");
  await page.evaluate(() => document.querySelector("tesguino-widget").set({ window: 2 }));
  await menu(page).selectOption("sample:tesguino");
  await expect.poll(() => optionsOf(page)).toMatchObject({ query: "first corn", window: "6" });
  await menu(page).selectOption("sample:chinese");
  await expect.poll(() => optionsOf(page)).toMatchObject({ window: "2" });

  await withText("words worth keeping", await go(page, "view=text"));
  await page.getByLabel("Your text").fill("");
  await expect.poll(() => ownTitles(page)).toEqual(expect.arrayContaining(["Empty", "words worth keeping"]));
});

test("typing that was never entered survives a reload", async () => {
  const page = await session.open("#view=analogy&using=weighted");
  await page.getByLabel("Words with + and −").click();
  await page.keyboard.type(" + beer");
  page.on("dialog", (question) => question.accept());
  await page.evaluate(() => location.reload());
  await expect
    .poll(() => page.evaluate(() => performance.getEntriesByType("navigation")[0].type).catch(() => {}))
    .toBe("reload");
  expect(await (await ready(page)).getByLabel("Words with + and −").inputValue()).toContain("+ beer");
});

test("typing straight after a click is an undo step of its own", async () => {
  const page = await click(await session.open("#view=text"), "The idea");
  await page.getByLabel("Your text").focus();
  await page.keyboard.insertText("tea ");
  expect(await shown(await click(await ready(page), "Undo"), "[aria-label=Step] [aria-pressed=true]")).toBe("The idea");
});

test("scrolling straight after a key is an undo step of its own", async () => {
  const page = await session.open("#view=count&step=matrix&sample=chinese");
  // A busy machine must not supply the pause.
  await page.evaluate(() => Object.assign(performance, { now: () => 1e6 }));
  await page.getByRole("slider", { name: /Window/ }).press("ArrowRight");
  const { window } = await optionsOf(await ready(page));
  await page.locator(".scroller").first().hover();
  await page.mouse.wheel(200, 200);
  await expect.poll(async () => (await optionsOf(page)).scroll).toBeDefined();
  const undone = await optionsOf(await click(page, "Undo"));
  expect([Number(window) > 0, undone.window, undone.scroll]).toEqual([true, window, undefined]);
});

test("a grid shows the cells that its address names, even where scrolling changes the width of its labels", async () => {
  const page = await session.open("#view=weight&weight=tfidf&word=is&focus=the");
  const corner = async () => (await ready(page)).locator("td.cell").first().getAttribute("data-context");
  await page.locator(".scroller").evaluate((scroller) => {
    const { width, height } = scroller.querySelector("td.cell").getBoundingClientRect();
    scroller.scrollTo(5.45 * width, 6 * height);
  });
  await expect.poll(async () => (await optionsOf(page)).scroll).toBeDefined();
  const scrolledTo = await corner();
  await page.reload();
  expect(await corner()).toBe(scrolledTo);
});

test("typing in a box that was left with Tab is a new undo step", async () => {
  const page = await session.open(`#view=text&table=${encodeURIComponent(",bark,purr\ndog,4,0\ncat,0,5")}`);
  await page.evaluate(() => Object.assign(performance, { now: () => 1e6 }));
  const box = page.getByLabel("dog with bark");
  for (const count of ["7", "8"]) {
    await box.fill(count);
    await page.keyboard.press("Tab");
    await ready(page);
  }
  await click(page, "Undo");
  expect(await box.inputValue()).toBe("7");
});

test("an edited sample is kept when the sample itself is chosen again", async () => {
  const page = await click(await session.open("#view=text"), "The idea");
  await page.getByLabel("Your text").press("Control+End");
  await page.keyboard.insertText("\nEverybody likes mead");
  await (await ready(page)).getByLabel("Text or table").selectOption("sample:tesguino");
  await expect.poll(() => page.getByLabel("Your text").inputValue()).not.toContain("mead");
  await page.reload();
  const edited = await (await ready(page)).locator("option[value^=draft]").getAttribute("value");
  await page.getByLabel("Text or table").selectOption(edited);
  await expect.poll(() => page.getByLabel("Your text").inputValue()).toContain("mead");
});
