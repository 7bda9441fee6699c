import { chat } from "./chat/format.ts";
import { conllu } from "./conllu/format.ts";
import { csv } from "./csv/format.ts";
import { docx } from "./docx/format.ts";
import { epub } from "./epub/format.ts";
import type { Format } from "./format.ts";
import { gzip } from "./gzip/format.ts";
import { html } from "./html/format.ts";
import { jsonl } from "./jsonl/format.ts";
import { markdown } from "./markdown/format.ts";
import { odt } from "./odt/format.ts";
import { pdf } from "./pdf/format.ts";
import { subtitles } from "./subtitles/format.ts";
import { tar } from "./tar/format.ts";
import { text } from "./text/format.ts";
import { xlsx } from "./xlsx/format.ts";
import { xml } from "./xml/format.ts";
import { zip } from "./zip/format.ts";

/**
 * The first that recognises a file reads it, so those that go by its bytes come before those that go by its name, and
 * those before any that goes by its first lines.
 */
export const FORMATS: Format[] = [
  pdf,
  gzip,
  tar,
  docx,
  xlsx,
  odt,
  epub,
  zip,
  markdown,
  html,
  csv,
  jsonl,
  xml,
  conllu,
  subtitles,
  chat,
  text,
];
