import { asProse, serveReader } from "../reader.ts";
import { wordsOfHtml } from "./words.ts";

serveReader(async ({ bytes }) => asProse(wordsOfHtml(await bytes.text())));
