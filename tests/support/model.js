import { modelFolder } from "../../scripts/setup/model.js";
import { ready } from "./ready.js";

/** Stands in for Hugging Face, and gives the list to which each request's path is added. */
export async function serveModel(page) {
  const asked = [];
  await page.route("https://huggingface.co/**", (route) => {
    asked.push(
      route
        .request()
        .url()
        .split(/\/resolve\/[\da-f]{40}\//)[1],
    );
    return route.fulfill({ path: `${modelFolder}/${asked.at(-1)}`, headers: { "access-control-allow-origin": "*" } });
  });
  return asked;
}

/** The small copy, since a test's browser is slow to be handed the large one. */
export async function downloadModel(page) {
  await page.getByRole("button", { name: /^A rougher copy/ }).click();
  return ready(page);
}
