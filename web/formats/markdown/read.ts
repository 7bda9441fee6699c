import { marked } from "marked";
import { wordsOfHtml } from "../html/words.ts";
import { asProse, serveReader } from "../reader.ts";

const FRONT_MATTER = /^---\r?\n(?:[\w-]+:.*\r?\n)(?:.*\r?\n)*?---\r?\n/;

serveReader(async ({ bytes }) => {
  const markdown = (await bytes.text()).replace(FRONT_MATTER, "");
  // Line breaks stay, so that the engine judges them as it does in plain text.
  return asProse(wordsOfHtml(marked(markdown, { async: false, breaks: true })));
});
