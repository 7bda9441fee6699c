// Takes every screen at projector and phone size into screenshots/, and the README's pictures into docs/.
import { join } from "node:path";
import { serveModel } from "../tests/support/model.js";
import { ready } from "../tests/support/ready.js";
import { SCREENS } from "../tests/support/screens.js";
import { serveSite } from "../tests/support/site.js";
import { launchBrowser } from "./setup/browser.js";
import { root } from "./setup/shell.js";

const PROJECTOR = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 740 };

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);

async function take(address, viewport, path, { widgets, prepare } = {}) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await page.goto(site.url + address);
  await prepare?.(page);
  await (await ready(page, widgets)).screenshot({ path: join(root, path), fullPage: true });
  await page.close();
}

async function downloadBoth(page) {
  await serveModel(page);
  for (const name of [/^Download BERT/, /^Download GPT/])
    await (await ready(page)).getByRole("button", { name }).click();
  // A picture under the pointer would show its Table button.
  await page.mouse.move(0, 0);
}

await take("#view=overview", PROJECTOR, "docs/playground.png");
await take("decks/predicting.html#/5", PROJECTOR, "docs/slide.png", { widgets: ".present tesguino-slide" });
await take("#lesson=counting&at=4", PROJECTOR, "docs/lesson.png");
await take("#view=map&sample=word2vec&word=music", PROJECTOR, "docs/map.png");
await take("#view=contextual&step=readers&query=left&sample=moby-dick", PROJECTOR, "docs/in-context.png", {
  prepare: downloadBoth,
});
if (!process.argv.includes("--docs")) {
  for (const screen of SCREENS) {
    const name = [...new URLSearchParams(screen).values()].filter(Boolean).join("-");
    for (const viewport of [PROJECTOR, PHONE])
      await take(`#${screen}`, viewport, `screenshots/${viewport.width}/${name}.png`);
  }
}
await browser.close();
site.close();
