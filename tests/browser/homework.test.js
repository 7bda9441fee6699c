// Homework is set, given out, done from file:// by two students at one computer, handed in and marked.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { download, shown, useBrowser } from "../support/browser.js";
import { violations } from "../support/checks.js";

const session = useBrowser({ reducedMotion: "reduce" });

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const answer = (page, number) => page.getByLabel(`Answer ${number}`);
const expectAccessible = async (page) => expect(await violations(page)).toEqual([]);

async function start(page, name) {
  await page.getByLabel("Your full name").fill(name);
  await page.keyboard.press("Enter");
  await answer(page, 1).waitFor();
}

/** From the table on the screen. */
async function cosineOn(page) {
  const words = await page.locator("#question-1 bdi").allTextContents();
  const rows = await page
    .locator(".given tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  const [a, b] = words.map((word) => rows.find(([first]) => first === word).slice(1));
  const dot = a.reduce((sum, count, at) => sum + count * b[at], 0);
  return { dot, cosine: dot / Math.hypot(...a) / Math.hypot(...b) };
}

async function setHomework(page) {
  await press(page, "Decks ▾");
  await page.getByRole("button", { name: /^New deck/ }).click();
  await page.getByLabel("Title of the deck").fill("Week 3");
  await press(page, "+ Exercises");
  const form = page.getByRole("complementary", { name: "This slide" });
  for (const kind of ["Count in a window", "PPMI above chance"]) await form.getByLabel(kind).uncheck();
  for (const kind of ["Choices", "A number", "Free text"]) await press(form, kind);
  const questions = ["Which vectors are **sparse**?", "What is $\\log_2 8$?", "Why clip PMI at <0>?"];
  for (const text of questions) await form.getByRole("textbox", { name: "New question" }).first().fill(text);
  // They are numbered as on the sheet, where the exercise comes first.
  expect(await form.locator(".own legend").allTextContents()).toEqual(["Question 2", "Question 3", "Question 4"]);
  await form.getByLabel("Choice 1", { exact: true }).fill("SVD");
  await form.getByLabel("Choice 2", { exact: true }).fill("PPMI");
  await form.getByLabel("Choice 2 is right").check();
  await form.getByLabel("Right answer").fill("3");
  // The instructor can try the sheet while writing it.
  await start(page, "Me");
  await form.getByLabel("Choice 1", { exact: true }).fill("SVD vectors");
  await page.locator(".options").getByText("SVD vectors").waitFor();
  await form.getByLabel("Title", { exact: true }).fill("Homework");
  await expectAccessible(page);
}

test("homework is set, done offline by two students, handed in and marked", async () => {
  const page = await session.open("#view=count&sample=moby-dick");
  await setHomework(page);
  await press(page, "Give out");
  const [copy] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /^One file for students/ }).click(),
  ]);
  await press(page, "Close");

  const desk = await session.newPage({ offline: true, viewport: { width: 375, height: 700 } });
  await desk.goto(session.write("students.html", readFileSync(await copy.path())));
  await press(desk, "Go to the homework");
  await expectAccessible(desk);
  const { questions } = await desk.locator("tesguino-homework").evaluate(({ slide }) => slide.homework);
  expect(questions.map(({ answer }) => answer)).toEqual([undefined, undefined, undefined]);
  await start(desk, "Ada Lovelce");
  const ada = await cosineOn(desk);
  await answer(desk, 1).fill(ada.cosine.toFixed(2));
  await desk.getByLabel("PPMI").check();
  await answer(desk, 3).fill("three");
  await answer(desk, 4).fill("=Rare pairs <b>mislead</b>");
  await desk.getByText("Type a number").waitFor();
  await expectAccessible(desk);
  expect(await desk.locator("tesguino-homework").evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await press(desk, "Correct my name");
  await desk.getByLabel("Your full name").fill("Ada Lovelace");
  await press(desk, "Save name");

  // Finishing is not handing in.
  await press(desk, "Finish");
  await expectAccessible(desk);
  await press(desk, "Leave without handing in");
  await desk.getByRole("button", { name: /^Homework Not handed in yet/ }).click();
  await desk.getByLabel("Go to slide").selectOption({ index: 0 });
  await press(desk, "Leave");
  await press(desk, "Go to Hand in");
  await desk.locator(".finish button:focus").waitFor();

  await press(desk, "Change student");
  await start(desk, "Ben Okri");
  expect(await answer(desk, 1).inputValue()).toBe("");
  await answer(desk, 1).fill(String((await cosineOn(desk)).dot));
  await desk.getByLabel("SVD").check();
  const bens = await download(desk, "Hand in");
  await desk.getByText("It leaves 2 questions unanswered.").waitFor();

  await desk.setViewportSize({ width: 1280, height: 720 });
  await desk.reload();
  await start(desk, "Ada  Lovelace ");
  expect(await cosineOn(desk)).toEqual(ada);
  await answer(desk, 3).fill("6/2");
  await expectAccessible(desk);
  const files = { "Ada Lovelace.json": await download(desk, "Hand in"), "Ben Okri.json": bens };
  await press(desk, "Finish");
  await desk.getByText("You have saved your file.").waitFor();
  const folder = join(session.folder, "handed in");
  mkdirSync(folder);
  for (const [name, content] of Object.entries({ ...files, "notes.txt": "Mark by Friday" }))
    writeFileSync(join(folder, name), content);

  // Neither Undo nor edits to the deck, even of its text, disown what was given out.
  await press(page, "Undo");
  await press(page, "Replace the deck’s text");
  await page.getByLabel("Use a sample").selectOption("tesguino");
  await page.getByLabel("Title of the deck").fill("Week three");
  await page.locator(".slides li:first-child > button").click();
  await press(page, "+ Text");
  await press(page, "Give out");
  await page.getByRole("button", { name: /^Mark handed-in work/ }).click();
  await page.getByLabel("Choose a folder").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  const marks = () => page.locator(".class .mark").allTextContents();
  await expect.poll(marks).toEqual(["3 / 3", "0 / 3"]);
  await press(page, "Name");
  expect(await marks()).toEqual(["0 / 3", "3 / 3"]);
  await expectAccessible(page);
  await press(page, "Ada Lovelace");
  expect(await shown(page, ".paper .result")).toBe(ada.cosine.toFixed(2));
  await expectAccessible(page);
  await press(page, "Slips");
  expect(await shown(page, ".slips")).toMatch(/That is the dot product.*Chose “SVD vectors”/);
  await expectAccessible(page);
  await press(page, "To read");
  expect(await shown(page, ".written .typed")).toBe("=Rare pairs <b>mislead</b>");
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "Cy.json"));
    return transfer;
  }, String(bens));
  await page.locator("tesguino-marking").dispatchEvent("drop", { dataTransfer });
  await press(page, "2 files set aside");
  expect(await shown(page, ".aside")).toMatch(/“Cy.json” is a copy of “Ben Okri.json”.*“notes.txt” is not a hand-in/);
  expect(String(await download(page, "Save as CSV"))).toMatch(/\nAda Lovelace,3,3,.*,'=Rare pairs.*\nBen Okri,0,3,/);

  // The instructor's own marks are kept with the deck.
  const give = (whose, mark) => press(page.getByRole("group", { name: `Your mark for ${whose}` }), mark);
  await press(page, "To read");
  await give("Ada Lovelace, question 4", "1");
  await expectAccessible(page);
  await press(page, "Marks");
  await press(page, "Ben Okri");
  await give("Ben Okri, question 1", "½");
  await page.getByText("saved in this browser").waitFor();
  await page.reload();
  await press(page, "Give out");
  await page.getByRole("button", { name: /^Mark handed-in work/ }).click();
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect.poll(marks).toEqual(["4 / 4", "0.5 / 4"]);
  expect(await page.locator(".class .yours").allTextContents()).toEqual(["1", "½"]);
});
