// Making, playing and giving out a deck.
import { statSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { ready } from "../support/ready.js";
import { duration, report } from "./measure.js";

async function time(job, act) {
  const start = performance.now();
  await act();
  report(job, duration((performance.now() - start) / 1000));
}

/** The longest of our talks, as a template. */
export async function editor({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${site.url}#view=weight`);
  await ready(page);
  const press = (name) => page.getByRole("button", { name }).first().click();
  const drawn = () => page.locator(".stage tesguino-widget[state=ready]").waitFor();
  await time("Add a screen to a deck", () => press("Add to deck").then(() => page.getByText("as slide 1.").waitFor()));
  await press("Decks ▾");
  await time("Open a talk in the editor", () => press(/counting.*a talk/).then(() => page.locator(".stage").waitFor()));
  await time("Go to another slide in the editor", () => press(/^4 /).then(drawn));
  const title = page.getByRole("textbox", { name: "Title", exact: true });
  await time("Type 20 letters of a slide's title", () => title.pressSequentially("twenty letters typed"));
  await press("Replace the deck’s text");
  await page
    .getByRole("dialog")
    .getByLabel("Your text")
    .fill("boats sail on rivers\nships sail on seas\nboats carry people\nships carry coal");
  await time("Remake the talk on a new text", async () => {
    await press("Use this text");
    await page.getByText("now on the new text").waitFor();
    await drawn();
  });
  await page.close();
}

/** The same talk, with a page for each click. */
export async function stills({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(site.url);
  await ready(page);
  const press = (name) => page.getByRole("button", { name }).first().click();
  for (const name of ["Decks ▾", /counting.*a talk/, /^Give out/]) await press(name);
  for (const format of ["PowerPoint", "PDF", "Beamer"]) {
    const start = performance.now();
    const [saved] = await Promise.all([
      page.waitForEvent("download", { timeout: 600_000 }),
      press(new RegExp(`^${format}`)),
    ]);
    const megabytes = statSync(await saved.path()).size / 1e6;
    report(
      `Give out a talk as ${format}`,
      `${duration((performance.now() - start) / 1000)}, ${megabytes.toFixed(1)} MB`,
    );
  }
  await page.close();
}

/** Each hand-in comes from the student's own page, with every kind of exercise answered. */
export async function marking({ browser, site }) {
  for (const sample of ["tesguino", "moby-dick"]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${site.url}#view=count&sample=${sample}`);
    await ready(page);
    const press = (name) => page.getByRole("button", { name }).first().click();
    for (const name of ["Decks ▾", /^New deck/, "+ Exercises"]) await press(name);
    for (const kind of await page
      .getByRole("group", { name: /^Exercises/ })
      .getByRole("checkbox")
      .all())
      await kind.check();
    const texts = await page.locator("tesguino-homework").evaluate(async ({ shadowRoot }) => {
      const blobs = [];
      URL.createObjectURL = ((usual) => (blob) => {
        if (blob.type === "application/json") blobs.push(blob);
        return usual(blob);
      })(URL.createObjectURL);
      HTMLAnchorElement.prototype.click = () => {};
      const found = async (selector) => {
        while (!shadowRoot.querySelector(selector)) await new Promise((later) => setTimeout(later));
        return shadowRoot.querySelector(selector);
      };
      for (let at = 0; at < 200; at++) {
        Object.assign(await found(".cover input"), { value: `Student ${at}` }).form.requestSubmit();
        const handIn = await found(".finish button");
        for (const box of shadowRoot.querySelectorAll(".answer input"))
          Object.assign(box, { value: String(at % 3) }).dispatchEvent(new Event("input"));
        handIn.click();
        shadowRoot.querySelector(".student button:last-child").click();
      }
      return Promise.all(blobs.map((blob) => blob.text()));
    });
    const zip = zipSync(Object.fromEntries(texts.map((text, at) => [`Student ${at}.json`, strToU8(text)])));
    // The engine starts afresh, as it would a week later.
    await page.getByText("saved in this browser").waitFor();
    await page.reload();
    for (const name of ["Give out", /^Mark handed-in work/]) await press(name);
    const picker = page.getByLabel("Choose files");
    await picker.waitFor();
    const start = performance.now();
    await picker.setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
    await page.locator(".class .mark").nth(199).waitFor();
    report(`Mark 200 hand-ins of 7 exercises on ${sample}`, duration((performance.now() - start) / 1000));
    await page.close();
  }
}

/** The talk with the most slides, from its own page, and then as an offline file. */
export async function talk({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const press = (name) => page.getByRole("button", { name }).first().click();
  const drawn = (title) => page.locator("tesguino-widget[state=ready]", { hasText: title }).waitFor();
  await time("Open a talk at a live slide", () =>
    page.goto(`${site.url}decks/counting.html#/3`).then(() => drawn("index")),
  );
  await time("Go to a talk's next slide", () => page.keyboard.press("PageDown").then(() => drawn("company")));
  await page.goto(`${site.url}#view=weight`);
  for (const name of ["Decks ▾", /counting.*a talk/, /^Give out/]) await press(name);
  await time("Save that talk as an offline file", () =>
    Promise.all([page.waitForEvent("download", { timeout: 0 }), press(/^One file for you/)]),
  );
  await page.close();
}
