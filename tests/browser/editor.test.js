// Building a deck through the controls alone.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { click, download, shown, useBrowser } from "../support/browser.js";
import { violations } from "../support/checks.js";
import { ready } from "../support/ready.js";

const session = useBrowser({ reducedMotion: "reduce" });

const ONGCHOI = `Ongchoi is delicious with garlic
Ongchoi is superb over rice
We fry ongchoi leaves with salty sauces
Spinach is delicious with garlic
Spinach is superb over rice
We fry chard leaves with garlic
Chard is delicious over rice
The bicycle is parked over there
We ride the bicycle with friends`;
const PETS = "cats chase mice\ndogs chase cats\ndogs eat bones\ncats eat fish\nmice eat cheese\ndogs chase cars";

const slides = (page) => page.locator(".slides > ol > li");
const names = (page) => slides(page).locator("> button bdi").allTextContents();
const stage = (page) => page.locator(".stage tesguino-widget");
const form = (page) => page.getByRole("complementary", { name: "This slide" });
const choice = (page, label) => form(page).getByRole("combobox", { name: new RegExp(`^${label}`) });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const saved = (page) => page.getByText("saved in this browser").waitFor();
const deckOf = (page) =>
  page.evaluate(() => document.querySelector("tesguino-deck-editor").held.workspace.project.deck);

async function drawn(page) {
  await expect.poll(() => stage(page).getAttribute("state"), { timeout: 20_000 }).toMatch(/ready|error/);
  expect(await stage(page).getAttribute("state")).toBe("ready");
  return stage(page);
}

async function goToSlide(page, number) {
  await slides(page)
    .nth(number - 1)
    .locator("> button")
    .click();
}

async function addScreen(page, stageName, number) {
  await page.locator("body > nav").getByRole("button", { name: stageName }).click();
  await click(await ready(page), "Add to deck");
  await page.getByText(`as slide ${number}.`).waitFor();
}

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await page.locator("header").first().dispatchEvent("drop", { dataTransfer });
}

test("a six-slide deck on a new text is built, saved, presented offline and edited again", async () => {
  const page = await session.open("#view=text");
  await page.getByLabel("Your text").fill(ONGCHOI);
  await addScreen(page, /Count/, 1);
  await addScreen(page, /Weight/, 2);
  await page.getByLabel("Text or table").selectOption("sample:apricot-table");
  await addScreen(page, /Compare/, 3);
  await press(page, "Edit the deck");
  await page.getByLabel("Title of the deck").fill("Week 3: <greens>");
  expect(await choice(page, "Text").inputValue()).toBe("apricot-table");

  await goToSlide(page, 2);
  await form(page).getByLabel("Title").first().fill("A surprise is informative");
  await page.getByLabel(/^Commentary/).fill("The ratio is $P(w,c) / P(w)P(c)$, **before** the logarithm.");
  await page.getByLabel(/^Notes/).fill("Wait for them");
  expect(await page.locator(".preview math").count()).toBe(1);
  await drawn(page);
  await form(page).getByRole("combobox", { name: "Find a word" }).fill("ongchoi");
  await page.getByRole("option", { name: /^ongchoi/ }).click();
  await expect
    .poll(async () => (await deckOf(page)).slides[1].show)
    .toMatchObject({ word: "ongchoi", step: "surprise" });
  await page.getByRole("group", { name: "Clicks" }).getByRole("button").nth(2).click();
  await expect.poll(() => stage(page).getAttribute("beat")).toBe("3");
  await expect.poll(() => shown(page, ".verdict"), { timeout: 5000 }).toMatch(/^Smallest type: \d+ px ✓$/);

  await press(page, "+ Question");
  await form(page).getByLabel("Question", { exact: true }).fill("What is ongchoi most like?");
  await form(page).getByLabel("Choice 1", { exact: true }).fill("a bicycle");
  await form(page).getByLabel("Choice 2", { exact: true }).fill("spinach");
  await form(page).getByLabel("Choice 2 is right").check();
  await form(page).getByLabel("Because").fill("They keep the same company.");
  expect(await violations(page)).toEqual([]);
  await goToSlide(page, 4);
  await press(page, "+ Exercises");
  await press(page, "+ Text");
  await form(page).getByLabel("Title").fill("What is ongchoi?");
  await page.getByLabel("Words on the slide").fill("- A word is known by its company");
  await page.locator(".slides [aria-current=true]").press("Alt+Home");
  const order = ["What is ongchoi?", "Watch it count", "A surprise is informative", "What is ongchoi most like?"];
  const all = [...order, "Neighbours", "Exercises"];
  await expect.poll(() => names(page)).toEqual(all);

  await goToSlide(page, 3);
  await saved(page);
  expect(page.url()).not.toMatch(/ongchoi|greens|surprise is/i);
  await page.reload();
  await drawn(page);
  expect(await shown(page, ".slides [aria-current=true]")).toBe("3 A surprise is informative");
  expect(await violations(page)).toEqual([]);
  const built = await deckOf(page);
  await press(page, "Give out");
  expect(await violations(page)).toEqual([]);
  const file = await download(page, /^One file for you/);

  const talk = await session.newPage({ offline: true });
  const requests = [];
  talk.on("request", (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
  await talk.goto(session.write("week-3.html", file));
  await talk.getByRole("button", { name: /^Present/ }).click();
  const present = talk.locator("section.present");
  await present.getByText("A word is known by its company").waitFor();
  const clicks = 1 + built.slides[1].show.sequence.split(",").length;
  for (let pressed = 0; pressed < clicks; pressed++) await talk.keyboard.press("PageDown");
  await present.getByRole("heading", { name: "A surprise is informative" }).waitFor();
  await expect.poll(() => shown(present, ".picture")).toContain("ongchoi");
  expect(requests).toEqual([]);

  const again = await session.open("");
  await drop(again, "week-3.html", String(file));
  await expect.poll(() => names(again)).toEqual(all);
  const { givenOut, ...reopened } = await deckOf(again);
  expect(reopened).toEqual(built);
  expect(givenOut[0].versions[0].homework).toEqual(built.slides.find(({ homework }) => homework).homework);
  await slides(again).nth(1).dragTo(slides(again).first());
  await press(again, "Duplicate");
  expect((await names(again)).slice(0, 3)).toEqual(["Watch it count", "Watch it count", "What is ongchoi?"]);
  await press(again, "Undo");
  await press(again, "Undo");
  expect(await names(again)).toEqual(all);
}, 120_000);

test("a slide that is added from another source is one step of undo, and Back leaves the editor", async () => {
  const page = await session.open("#view=text");
  await page.getByLabel("Your text").fill(PETS);
  await addScreen(page, /Count/, 1);
  await page.getByLabel("Text or table").selectOption("sample:cosine-table");
  await addScreen(page, /Weight/, 2);
  const listed = () => shown(page, "#decks > button");
  await click(page, "Undo");
  await expect.poll(listed).toContain("1 slide,");
  await click(page, "Redo");
  await expect.poll(listed).toContain("2 slides");
  await page.reload();
  await press(await ready(page), "Decks ▾");
  await page.getByRole("button", { name: /^My deck/ }).click();
  await expect.poll(() => shown(page, ".stage .picture")).toContain("chase");
  // Left open over another project, this dialog would keep its marks and records in the wrong deck, or in none.
  await press(page, "Give out");
  await page.goBack();
  await expect.poll(() => page.getByLabel("Text or table").inputValue()).toBe("sample:cosine-table");
  await expect.poll(() => page.getByRole("dialog").count()).toBe(0);

  // Writing over the deck's text in the playground leaves the deck as it was.
  await page.getByLabel("Text or table").selectOption({ label: "The text of “My deck”" });
  await page.locator("body > nav").getByRole("button", { name: /Text/ }).click();
  await page.getByLabel("Your text").fill(ONGCHOI);
  await page.getByText("Your deck keeps its text as it was.").waitFor();
  await addScreen(page, /Count/, 3);
  await press(page, "Edit the deck");
  await expect.poll(() => shown(page, ".deck-text bdi")).toMatch(/^cats chase mice/);
  expect((await deckOf(page)).slides.map(({ show }) => show.text ?? show.sample)).toEqual([
    undefined,
    "cosine-table",
    ONGCHOI,
  ]);
});

test("a lesson's file opens in the editor and is remade on another text, and a faulty one is explained", async () => {
  const page = await session.open("");
  const lesson = readFileSync("examples/lessons/counting.json", "utf8");
  await drop(page, "mine.json", lesson.replace('"view"', '"veiw"'));
  await expect.poll(() => shown(page, ".remark")).toMatch(/Slide 1.*veiw/);
  await drop(page, "mine.json", lesson);
  await press(page, "Replace the deck’s text");
  await page.getByRole("dialog").getByLabel("Your text").fill(PETS);
  await press(page, "Use this text");
  await expect
    .poll(() => shown(page, ".said"))
    .toMatch(/now on the new text\. Check the wording, above all on slides 1,/);
  await goToSlide(page, 2);
  await expect.poll(async () => shown(await drawn(page), ".picture")).toContain("chase");
  await press(page, "Undo");
  await goToSlide(page, 2);
  await expect.poll(() => shown(stage(page), ".picture")).toContain("tesgüino");
});

test("Put on a slide leads to PowerPoint and to a deck, whose blank slides lead to their boxes", async () => {
  const page = await click(await session.open("#view=weight&step=surprise&sample=apricot-table"), "Put on a slide");
  const pages = (file) => new Set(file.toString("latin1").match(/ppt\/slides\/slide\d+\.xml/g)).size;
  expect(pages(await download(page, "Save for PowerPoint"))).toBe(4);
  await page.getByRole("dialog").getByRole("button", { name: "Add to deck" }).click();
  await press(page, "Edit the deck");
  await press(page, "+ Text");
  await page.getByText("Click to add a title").click();
  await page.keyboard.type("Alike");
  await page.getByText("Click to add text").click();
  await page.keyboard.type("angles");
  for (const name of ["Bold", "List", "Formula ▾", "Cosine"]) await press(page, name);
  await page.keyboard.type("So");
  await press(page, "+ Question");
  await press(page, "Add a choice");
  await page.keyboard.type("third");
  const [, words, { ask }] = (await deckOf(page)).slides;
  expect(words).toEqual({ title: "Alike", say: expect.stringMatching(/^- \*\*angles\*\*\n\$\$\\cos.*\$\$\nSo$/) });
  expect(ask.choices).toEqual(["", "", "third"]);
  await press(page, "Give out");
  await page.getByLabel(/A handout.*3 pages/).check();
  expect(pages(await download(page, /^PowerPoint/))).toBe(3);
}, 120_000);

test("a file that comes back opens its deck if that is the same, and otherwise a copy with another name", async () => {
  const page = await session.open("");
  const file = JSON.stringify({ version: 2, title: "Week 5", text: PETS, slides: [{ say: "Hello", title: "One" }] });
  const dropped = async (said) => {
    await saved(page);
    await drop(page, "week.json", file);
    await expect.poll(() => shown(page, ".said")).toMatch(said);
  };
  await drop(page, "week.json", file);
  await dropped(/same as your deck “Week 5”/);
  await press(page, "+ Text");
  await dropped(/differs from your deck “Week 5”/);
  await dropped(/same as your deck “Week 5 \(from a file\)”/);
  await press(page, "← Playground");
  await press(page, "Decks ▾");
  expect(await page.getByRole("button", { name: /^Week 5.*saved \d/ }).count()).toBe(2);
});
