// Making, playing and giving out a deck.
import { statSync } from "node:fs";
import { ready } from "../support/ready.js";
import { duration, report } from "./measure.js";

/** The longest of our talks, as a template. */
export async function editor({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${site.url}#view=weight`);
  await ready(page);
  const press = (name) => page.getByRole("button", { name }).first().click();
  const drawn = () => page.locator(".stage tesguino-widget[state=ready]").waitFor();
  const time = async (job, act) => {
    const start = performance.now();
    await act();
    report(job, duration((performance.now() - start) / 1000));
  };
  await time("Add a screen to a deck", () => press("Add to deck").then(() => page.getByText("as slide 1.").waitFor()));
  await press("Decks ▾");
  await time("Open a talk in the editor", () => press(/counting.*a talk/).then(() => page.locator(".stage").waitFor()));
  await time("Go to another slide in the editor", () => press(/^4 /).then(drawn));
  const title = page.getByRole("complementary").getByLabel("Title", { exact: true });
  await time("Type 20 letters of a slide's title", () => title.pressSequentially("twenty letters typed"));
  await press("Replace the deck’s text");
  await page
    .getByLabel("Your text")
    .last()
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
