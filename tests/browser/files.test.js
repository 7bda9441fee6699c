import { rmSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { click, download, shown, useBrowser } from "../support/browser.js";
import { useFolder } from "../support/folder.js";
import { callPython } from "../support/peers.js";
import { range } from "../support/random.js";
import { ready } from "../support/ready.js";
import { workbook } from "../support/sheets.js";

const session = useBrowser();
const { folder, write } = useFolder();
const pick = (page, files) => page.getByLabel("Open a file").setInputFiles(files);
const confirm = (page) => click(page, "Open");
const menu = (page, label) => page.locator(`dialog label:has(> span:text-is("${label}")) select`);
const stage = (page, number) => shown(page, `nav > button:has(span:text-matches("^${number} ")) small`);

test("a folder is previewed, its bad files are named, and Cancel changes nothing", async () => {
  write(
    "speeches/1990 first.txt",
    "*** START OF THE PROJECT GUTENBERG EBOOK X ***\none two three\n*** END OF THE PROJECT GUTENBERG EBOOK X ***\nlicence",
  );
  write("speeches/later/2000 second.html", "<p>four <b>five</b></p>");
  write("speeches/.DS_Store", "\0");
  await callPython("peers/files.py", "write_documents", {
    folder: `${folder}/speeches`,
    paragraphs: ["six seven"],
    rows: [],
  });
  for (const name of ["long.xlsx", "counts.xlsx", "survey.xlsx", "locked.pdf"]) rmSync(`${folder}/speeches/${name}`);
  const page = await session.open("#view=text");
  await page.getByLabel("Folder").setInputFiles(`${folder}/speeches`);
  await expect
    .poll(() => shown(page, "dialog.intake"))
    .toMatch(
      /4 documents.*1990 first.txt\s*one two three.*later\/2000 second.html\s*four five.*Left out:\s*“scan.pdf” has no text/,
    );
  expect(await stage(await click(page, "Cancel"), 1)).toBe("81 words");
  await page.getByLabel("Folder").setInputFiles(`${folder}/speeches`);
  await page.getByLabel("Drop Project Gutenberg").waitFor();
  expect(await stage(await confirm(page), 1)).toMatch(/^(9|13) words$/);
});

test("a sheet's columns can be chosen, and counts and vectors are known for what they are", async () => {
  const page = await session.open("#view=text");
  await pick(
    page,
    write("survey.csv", "who,mood,comment\nA,glad,the long and winding answer\nB,sad,another long answer here\n"),
  );
  await menu(page, "Text").selectOption("mood");
  expect(await stage(await confirm(page), 1)).toBe("2 words");
  await pick(page, write("counts.csv", ",a,b\nx,1,2\ny,3,4\n"));
  await expect.poll(() => stage(page, 1)).toBe("a table of 2 words");
  await pick(page, write("broken.txt", "2 2\ncat 0.1 -0.2\ndog 0.3\n"));
  await expect.poll(() => shown(page, ".remark")).toMatch(/Line 3/);
  expect(await stage(page, 1)).toBe("a table of 2 words");
  await pick(page, write("anything.dat", "cat 0.1 -0.2\ncat 1 1\ndog 0.3 0.4\n"));
  await expect.poll(() => shown(page, ".picture")).toMatch(/2 words, with 2 numbers each.*“cat” is in the file twice/);
  await page.reload();
  expect(await stage(await ready(page), 1)).toBe("2 vectors");
});

test("a plain file opens at once, and Change shows how it was read and reads it anew", async () => {
  const page = await session.open("#view=text");
  await pick(page, write("plays.csv", "Two plays\nword,Henry V,King John,All\nfool,1,2,3\nwit,3,4,7\n"));
  await expect
    .poll(() => shown(page, ".how-read"))
    .toMatch(/“plays.csv” was read as a table of counts, in UTF-8, without its title and totals/);
  expect(await stage(page, 1)).toBe("a table of 2 words");
  await page.getByRole("button", { name: "Change", exact: true }).click();
  await expect.poll(() => shown(page, "dialog .results")).toMatch(/fool\s*Henry V 1, King John 2\s*wit/);
  await menu(page, "Header row").selectOption("");
  await expect.poll(() => shown(page, "dialog .alarm")).toMatch(/no header/);
  expect(await page.getByRole("button", { name: "Open", exact: true }).isDisabled()).toBe(true);
  await menu(page, "Read as").selectOption("text");
  await expect.poll(() => shown(page, "dialog h2")).toMatch(/^1 document/);
  await confirm(page);
  await expect.poll(() => shown(page, ".how-read")).toMatch(/read as plain text/);
  await page.getByLabel("Your text").fill("typed instead");
  await expect.poll(() => page.locator(".how-read").count()).toBe(0);

  await pick(page, write("pay.txt", Buffer.from("Il était déjà là, à côté de l'église", "latin1")));
  await expect.poll(() => shown(page, ".how-read")).toMatch(/windows-1252/);
  await page.getByRole("button", { name: "Change", exact: true }).click();
  await menu(page, "Encoding").selectOption("windows-1251");
  await expect.poll(() => shown(page, "dialog .results")).toMatch(/йtait/);
});

test("a sheet is called by its name, and keeps its settings when it is read another way", async () => {
  const page = await session.open("#view=text");
  const onWidget = (use) => page.locator("tesguino-widget").first().evaluate(use);
  await pick(page, write("poll.csv", "mood,comment\nvery glad,the long answer\nvery sad,another long one\n"));
  await confirm(page);
  await expect.poll(() => shown(page, "tesguino-editor")).toMatch(/poll.csv: 2 documents.*Several documents/);
  await expect
    .poll(() => page.locator("option").allTextContents())
    .toContainEqual(expect.stringMatching(/^\s*poll.csv/));
  await onWidget((widget) => widget.set({ stopWords: "very,the", phrases: true, word: "answer" }));
  await page.getByRole("button", { name: "Change", exact: true }).click();
  await menu(page, "Text").selectOption("mood");
  await menu(page, "One document per label").selectOption("comment");
  await expect.poll(() => shown(page, "dialog .results")).toMatch(/the long answer\s*very glad/);
  await confirm(page);
  await expect.poll(() => onWidget(({ source }) => source.text[0].text)).toBe("very glad");
  const options = await onWidget(({ options }) => options);
  expect(options).toMatchObject({ view: "text", stopWords: "very,the", phrases: "true" });
  expect(options.word).toBeUndefined();
});

test("a survey gets the column chooser, with its sheets and every document", async () => {
  const page = await session.open("#view=text");
  const rows = range(120).map((at) => [at + 1, 1 + (at % 2), "04.03.21", 20 + at, 1, 2, 3, `answer ${at}`]);
  const survey = [["Our survey"], ["ID", "Group", "Date", "Age", "Q1", "Q2", "Q3", "Comment"], ...rows];
  for (const [name, content] of [
    ["survey.csv", survey.map((row) => row.join(";")).join("\n")],
    ["survey.xlsx", workbook({ Cover: [["Read me first"]], Answers: survey })],
  ]) {
    await pick(page, write(name, content));
    await expect.poll(() => shown(page, "dialog.intake")).toMatch(/120 documents.*2021, row 3\s*answer 0/);
    expect(await menu(page, "Text").inputValue()).toBe("Comment");
    if (name.endsWith("csv")) await click(page, "Cancel");
  }
  const scrolled = async () => {
    await page.locator("dialog .results ul").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    return page.locator("dialog .results details").count();
  };
  await expect.poll(scrolled).toBe(120);
  await menu(page, "Sheet").selectOption("Cover");
  await expect.poll(() => shown(page, "dialog.intake")).toMatch(/^1 document.*Read me first/);
});

test("four words are what their tab says, are asked about elsewhere, and a chosen rating is kept", async () => {
  const page = await session.open("#view=evaluate&step=synonyms");
  const give = (name, text) => page.locator(".toolbar [type=file]").setInputFiles(write(name, text));
  await give("four.csv", "big,large,small,red");
  await expect.poll(() => shown(page, ".picture")).toMatch(/“four.csv” was read as 1 synonym question/);
  await click(page, "Similarity");
  await give("four.csv", "big,large,small,red");
  await expect.poll(() => shown(page, "dialog .doubt")).toMatch(/analogies, or synonym questions/);
  await page.locator(".doubt").getByRole("button", { name: "Analogies" }).click();
  await page.locator(".doubt").waitFor({ state: "detached" });
  await confirm(page);
  await expect.poll(() => shown(page, ".picture")).toMatch(/was read as 1 analogy/);
  await give("raters.csv", "word1,word2,ann,bo\ncat,dog,1,9\ncat,car,5,4\nsea,tax,9,1");
  await page.locator(".doubt").getByRole("button", { name: "bo" }).click();
  await page.locator(".doubt").waitFor({ state: "detached" });
  await confirm(page);
  await expect.poll(() => shown(page, ".picture")).toMatch(/1\.00.*3 rated pairs, with the rating in “bo”/);
  await page.getByRole("button", { name: "Change", exact: true }).click();
  await menu(page, "Rating").selectOption("ann");
  await expect.poll(() => shown(page, "dialog .results")).toMatch(/cat, dog\s*1/);
  await confirm(page);
  await expect.poll(() => shown(page, ".picture")).toMatch(/−1\.00.*the rating in “ann”/);
  await page.getByRole("button", { name: "Change", exact: true }).click();
  await menu(page, "Rating").selectOption("The mean of all");
  await expect.poll(() => shown(page, "dialog .results")).toMatch(/cat, dog\s*5/);
  await confirm(page);
  await expect.poll(() => shown(page, ".picture")).toMatch(/pairs, with the mean of “ann” and “bo” as the rating/);
});

test("Export saves neighbours, a view's numbers and Python", async () => {
  const page = await click(await session.open("#view=map&step=pca"), "Export");
  expect(String(await download(page, "Neighbours"))).toMatch(
    /^\ufeffword,rank,neighbour,cosine\n.*\ntesgüino,1,beer,0\.72\d+\n/s,
  );
  expect(String(await download(page, "Map coordinates")).split("\n")).toHaveLength(30);
  expect(Object.keys(unzipSync(await download(page, "Projector")))).toEqual(["vectors.tsv", "metadata.tsv"]);
  expect(strFromU8(unzipSync(await download(page, "Matrix Market"))["matrix.mtx"])).toMatch(
    /^%%MatrixMarket.*\n28 28 /,
  );
  await click(page, "Show as Python");
  expect(await page.getByLabel("Python script").inputValue()).toContain('words.index("tesgüino")');
});

/** Makes the stored model's numbers differ from what training would give, so that its use can be seen. */
const spoilStoredModels = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("tesguino-runs"));
    const store = () => database.transaction("runs", "readwrite").objectStore("runs");
    const keys = await done(store().getAllKeys());
    for (const key of keys) {
      const model = await done(store().get(key));
      await done(
        store().put({ ...model, parameters: new Blob([new Float32Array(model.parameters.size / 4).fill(1)]) }, key),
      );
    }
    return keys.length;
  });

test("a finished model survives a reload, travels in a project file, and can be erased", async () => {
  const page = await session.open("#view=text");
  const text = Array.from({ length: 9000 }, (_, at) => `w${at % 97} w${(at % 97) + (at % 5)}`).join("\n");
  await pick(page, write("long.txt", text));
  await expect.poll(() => stage(page, 1)).toBe("18,000 words");
  await page.getByRole("button", { name: /6 Compare/ }).click();
  const best = async (page) => shown(await ready(page), 'section[aria-label="Skip-gram"] li:last-child');
  expect(await best(page)).not.toMatch(/1\.00$/);
  await expect.poll(() => spoilStoredModels(page)).toBe(1);
  await page.reload();
  expect(await best(page)).toMatch(/1\.00$/);

  const elsewhere = await session.open("#view=text");
  await pick(elsewhere, write("work.tesguino", await download(await click(page, "Export"), "Project file")));
  await expect.poll(() => best(elsewhere)).toMatch(/1\.00$/);

  await click(page, "Close");
  await page.getByLabel("Text or table").selectOption("stored");
  await expect.poll(() => shown(page, "dialog")).toMatch(/your project.*skipgram/);
  page.on("dialog", (question) => question.accept());
  await click(page, "Erase everything");
  await expect.poll(() => shown(page, "dialog")).toMatch(/Nothing of yours is stored/);
});

test("a text keeps its settings, and with storage blocked that stays on screen and nothing typed is lost", async () => {
  for (const isBlocked of [false, true]) {
    const page = await session.newPage();
    if (isBlocked)
      await page.addInitScript(() => {
        indexedDB.open = () => {
          throw new DOMException("blocked", "SecurityError");
        };
      });
    await page.goto(`${session.site.url}#view=text`);
    await (await ready(page)).getByLabel("Your text").fill("my own words");
    await expect.poll(() => page.locator(".notice").count()).toBe(Number(isBlocked));
    await page.evaluate(() => document.querySelector("tesguino-widget").set({ window: 7 }));
    await (await ready(page)).getByLabel("Your text").fill("my own words again");
    await (await ready(page)).getByLabel("Text or table").selectOption("sample:tesguino");
    await (await ready(page)).getByLabel("Text or table").selectOption({ label: "my own words again" });
    await expect.poll(() => page.getByLabel("Your text").inputValue()).toBe("my own words again");
    expect([await stage(await ready(page), 2), await page.locator(".notice").count()]).toEqual([
      "window ±7",
      Number(isBlocked),
    ]);
  }
});

test("a thousand rapid edits, cancels and switches leave memory flat and the last result on screen", async () => {
  const page = await session.open("#view=compare&sample=moby-dick&epochs=1");
  const storm = (rounds) =>
    page.evaluate(async (rounds) => {
      const widget = document.querySelector("tesguino-widget");
      for (let round = 0; round < rounds; round++) {
        if (round % 10 === 0) widget.replaceSource({ sample: round % 20 ? "moby-dick" : "tesguino" });
        else if (round % 10 < 4)
          widget.set({ window: 1 + (round % 3), view: ["compare", "weight", "compress"][round % 3] });
        else widget.source = { text: `round ${round} of many\n`.repeat(1 + (round % 500)) };
        if (round % 7 === 0) widget.shadowRoot.querySelector(".progress button")?.click();
        await new Promise((later) => setTimeout(later, round % 12));
      }
      widget.replaceSource({ text: "the very last text\nthe very last word" }, { view: "compare", word: "text" });
    }, rounds);
  const memory = async () => (await ready(page)).evaluate(() => tesguino.engineMemory());
  await storm(300);
  const before = await memory();
  await storm(1000);
  // Memory grows in steps of about 17 MB, and each worker may yet take one.
  expect(await memory()).toBeLessThan(before + 20e6 * page.workers().length);
  expect(await shown(page, ".ranking li")).toBe("word 1.00");
  expect(await shown(page, ".panels")).not.toMatch(/round|whale/);
});
