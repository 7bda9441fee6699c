// A figure for a paper: from the press to its preview, and then each file.
import { statSync } from "node:fs";
import { ready } from "../support/ready.js";
import { duration, report } from "./measure.js";

const SCREENS = {
  "a matrix": "view=weight&step=ppmi&sample=moby-dick",
  "a map of 10,000 words": "view=map&step=pca&using=glove&limit=10000",
  "a map of 50,000 words": "view=map&step=pca&using=glove&limit=50000",
};

export async function figures({ browser, site }) {
  for (const [name, fragment] of Object.entries(SCREENS)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${site.url}#${fragment}`);
    await ready(page);
    const press = (label) => page.getByRole("button", { name: label, exact: true }).click();
    let start = performance.now();
    const since = () => duration((performance.now() - start) / 1000);
    await press("Figure");
    await page.locator("dialog [aria-busy=false] img").waitFor();
    report(`Preview a figure of ${name}`, since());
    for (const format of ["PDF", "SVG", "PNG, 300 dpi"]) {
      start = performance.now();
      const [saved] = await Promise.all([page.waitForEvent("download", { timeout: 0 }), press(format)]);
      report(`  Save it as ${format}`, `${since()}, ${Math.round(statSync(await saved.path()).size / 1e3)} KB`);
    }
    await page.close();
  }
}
