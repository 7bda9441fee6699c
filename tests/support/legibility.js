import { readFileSync } from "node:fs";
import { transformWithOxc } from "vite";

const source = readFileSync(new URL("../../web/embed/legibility.ts", import.meta.url), "utf8");
const script = (await transformWithOxc(source, "legibility.ts")).code.replaceAll("export ", "");

/** The product's own measures of an element, taken as if it filled a screen of 1280 × 720. */
export function legibilityOf(locator) {
  const measure = `${script}; return { smallest: smallestType(element), isCutOff: isCutOff(element) };`;
  return locator.evaluate(new Function("element", measure));
}
