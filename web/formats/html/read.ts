import { parseHtml } from "../markup/tree.ts";
import { asProse, serveReader } from "../reader.ts";
import { fieldsOfPage, wordsOfPage } from "./words.ts";

serveReader(async ({ bytes }) => {
  const page = parseHtml(await bytes.text());
  return asProse(wordsOfPage(page), fieldsOfPage(page));
});
