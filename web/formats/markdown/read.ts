import { marked } from "marked";
import { wordsOfHtml } from "../html/words.ts";
import { asProse, serveReader } from "../reader.ts";

const FRONT_MATTER = /^---\r?\n(?:[\w-]+:.*\r?\n)(?:.*\r?\n)*?---\r?\n/;

serveReader(async ({ bytes }) => {
  const markdown = await bytes.text();
  const [front = ""] = markdown.match(FRONT_MATTER) ?? [];
  const field = (name: string) => front.match(new RegExp(`^${name}: *(["']?)(.*)\\1 *$`, "im"))?.[2];
  // Line breaks stay, so that the engine judges them as it does in plain text.
  const html = marked(markdown.slice(front.length), { async: false, breaks: true });
  return asProse(wordsOfHtml(html), { title: field("title"), author: field("author"), date: field("date") });
});
