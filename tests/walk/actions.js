// What a user might do next. Each gives a description, with `removes` if it may take typed words away.
import { MANIFESTS } from "../../web/views/list.ts";
import { FILES, freshWord, ratedPairs, SAMPLES, sentence } from "./sources.js";

/**
 * These start a download, a dialog of the browser's, or something that never stands still.
 * A list that is opened, like a picture's table, is a look and not work: undo and links leave it closed.
 */
const LEFT_ALONE =
  /^(Play|Watch it learn|Print|Download|A rougher|Table$|Table: |Open the State|Try any|Train on|[\d,]+ (more )?[a-z])/;
/** These open another project. What was typed must then be in storage. */
const LEAVING = /^(Open the sample text|Paste your own text)/;
const REMOVING = /Remove|Close|Clear|Reset|×|Type a new/;

/** One of the widget's visible, enabled elements, with its name. */
async function anyOf(page, random, selector) {
  const handle = await page.evaluateHandle(
    ([selector, share, leftAlone]) => {
      const nameOf = (element) =>
        (element.ariaLabel ?? (element.closest("label") ?? element).textContent).replace(/\s+/g, " ").trim();
      const all = [...document.querySelector("tesguino-widget").shadowRoot.querySelectorAll(selector)];
      const usable = all.filter(
        (each) => each.checkVisibility() && !each.disabled && !new RegExp(leftAlone).test(nameOf(each)),
      );
      const element = usable[Math.floor(share * usable.length)];
      return { element, name: element && nameOf(element).slice(0, 60) };
    },
    [selector, random.next(), LEFT_ALONE.source],
  );
  const element = (await handle.getProperty("element")).asElement();
  return element && { element, name: await (await handle.getProperty("name")).jsonValue() };
}

const using = (selector, act) => async (page, random) => {
  const found = await anyOf(page, random, selector);
  return found ? act(found.element, found.name, random, page) : undefined;
};

/** Something may lie over it, as an open menu does. A user would then press something else. */
const press = (element) =>
  element.click({ timeout: 1500 }).then(
    () => true,
    () => false,
  );

/** In Subwords, choosing a word puts it in the box, in place of what was typed there. */
const fillsTheBox = (element) =>
  element.evaluate(
    (button) => button.getRootNode().host.options.view === "subwords" && button.matches(".ranking *, .chip"),
  );

/** The widget waits for an answer while the preview of its files is open. */
async function readAgain(page, random) {
  const name = random.pick(["Open", "Cancel"]);
  await page.locator("dialog[open]").getByRole("button", { name, exact: true }).click();
  return { did: `change the reading, and press ${name}`, leaves: true };
}

const click = (selector) =>
  using(selector, async (element, name, random, page) => {
    if (name === "Change") return (await press(element)) && readAgain(page, random);
    const removes = REMOVING.test(name) || (await fillsTheBox(element));
    return (await press(element)) && { did: `click “${name}”`, removes, leaves: LEAVING.test(name) };
  });

async function goToView(page, random) {
  const { label, group } = random.pick(MANIFESTS);
  if (group === "further") await page.getByRole("button", { name: /^Go further/ }).click();
  await page
    .locator("body > nav")
    .getByRole("button", { name: new RegExp(`^(\\d )?${label}\\b`) })
    .first()
    .click();
  return { did: `go to ${label}` };
}

async function openTabUnderMore(page, random) {
  const opened = await click(".more > [aria-expanded=false]")(page, random);
  return opened && ((await click(".other-tabs button")(page, random)) || opened);
}

async function walkThePath(page, random) {
  const button = page
    .locator("body > footer")
    .getByRole("button", { name: random.pick([/^←/, /^Next: (?!Watch it learn)/]) });
  if ((await button.count()) === 0) return undefined;
  const did = `press “${await button.textContent()}”`;
  await button.click();
  return { did };
}

const choose = using("select", async (element, name, random) => {
  const values = await element.evaluate((menu) => [...menu.options].map(({ value }) => value));
  // The large corpora would make a step take seconds.
  const value = random.pick(values.filter((value) => !/^(moby|shakes|state-of|bengio)/.test(value)));
  await element.focus();
  await element.selectOption(value);
  return { did: `choose ${value} in “${name}”`, removes: /Stop words/.test(name) };
});

const slide = using("[type=range]", async (element, name, random) => {
  // Reaching for it begins an undo step. Keys alone, so soon after the last step's, would go on with that one.
  await element.dispatchEvent("pointerdown");
  await element.focus();
  await element.press(random.pick(["ArrowRight", "ArrowLeft", "Home"]));
  return { did: `slide “${name}”` };
});

const type = using("textarea, [type=text]:not([role]), [type=search]", async (element, name, random, page) => {
  const isArea = await element.evaluate((box) => box.localName === "textarea");
  const wasEmpty = (await element.inputValue()) === "";
  await element.focus();
  await element.press("Control+End");
  const word = freshWord();
  await page.keyboard.insertText(
    isArea ? `\n${sentence(random)} ${word}` : wasEmpty ? `${sentence(random)} ${word}` : ` ${word}`,
  );
  await (isArea ? element.evaluate((box) => box.blur()) : page.keyboard.press("Enter"));
  return { did: `type ${word} in “${name}”`, typed: word };
});

const typeNumber = using("[type=number]", async (element, name, random, page) => {
  const value = random.pick(["0", "1", "2", "3", "7", "-3", "40"]);
  await element.fill(value);
  await page.keyboard.press("Tab");
  return { did: `enter ${value} in “${name}”` };
});

const pickWord = using("[role=combobox]", async (element, name, random, page) => {
  await element.focus();
  const options = page.locator("tesguino-picker [role=option], tesguino-picker li");
  await options.first().waitFor();
  for (let down = random.below(4); down > 0; down--) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(30);
  await element.evaluate((box) => box.blur());
  // In Search, a document takes the place of the query.
  return { did: `pick from “${name}”`, removes: name === "a document" };
});

const paste = using(".cells input", async (element, name, random) => {
  const text = random.pick(["1\t2\n3\t4", "5\t6\t7", `${freshWord()}\t1\t2`, "1\t-3"]);
  await element.focus();
  await element.evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true, cancelable: true }));
  }, text);
  return { did: `paste ${JSON.stringify(text)} into “${name}”`, removes: true };
});

/** Turns of the wheel less than a second apart are one undo step. */
const WHEEL_PAUSE_MS = 1000;
let lastTurn = 0;

const wheel = using("tesguino-atlas svg, .scroller", async (element, _, random, page) => {
  await page.waitForTimeout(Math.max(0, lastTurn + WHEEL_PAUSE_MS - Date.now()));
  const { x, y, width, height } = await element.boundingBox();
  await page.mouse.move(x + width * random.next(), y + height * random.next());
  await page.mouse.wheel(random.below(200), random.pick([-300, 200]));
  await page.waitForTimeout(250);
  lastTurn = Date.now();
  return { did: "zoom or scroll" };
});

async function openFile(page, random) {
  const kind = random.pick(Object.keys(FILES));
  await page.evaluate(
    (files) => document.querySelector("tesguino-widget").openFiles(files.map(([name, text]) => new File([text], name))),
    FILES[kind](random).map(({ name, buffer }) => [name, String(buffer)]),
  );
  return { did: `open ${kind}`, leaves: true };
}

const openTestFile = using(".toolbar label.file:has(input)", async (element, name, random, page) => {
  await (await element.$("input")).setInputFiles(ratedPairs(random));
  await page.waitForTimeout(250);
  return { did: `give a file to “${name}”` };
});

async function switchProject(page, random) {
  const menu = page.getByLabel("Text or table");
  const stored = await menu.evaluate(({ options }) =>
    [...options].map(({ value }) => value).filter((id) => /^draft/.test(id)),
  );
  const value = random.pick([...SAMPLES.map((id) => `sample:${id}`), "new:text", "new:table", ...stored.slice(0, 3)]);
  await menu.selectOption(value);
  await page.waitForTimeout(50);
  return { did: `choose ${value}`, leaves: true };
}

async function goBack(page) {
  if (!(await page.evaluate(() => navigation.canGoBack))) return undefined;
  await page.goBack();
  await page.waitForTimeout(50);
  return { did: "go back", leaves: true };
}

export const ACTIONS = [
  [10, goToView],
  [6, click("header nav button")],
  [3, openTabUnderMore],
  [3, walkThePath],
  [16, click("button:not(.why), [type=checkbox]")],
  [7, click("td.cell, .point, .pickable, .ranking button")],
  [7, choose],
  [4, slide],
  [10, type],
  [3, typeNumber],
  [4, pickWord],
  [4, paste],
  [5, wheel],
  [2, openFile],
  [1, openTestFile],
  [2, switchProject],
  [2, goBack],
].flatMap(([weight, action]) => Array(weight).fill(action));
