// WhatsApp's "Export chat", as a row for each message.
import { parseString } from "whatsapp-chat-parser";
import { Problem, serveReader } from "../reader.ts";

/** What stands for a picture or a deleted message. An iPhone puts a left-to-right mark before each, in any language. */
const PLACEHOLDER =
  /\u200e.*|<[\p{L} ']+ [\p{L}']+>$|^<[^<>]+>$|^\S+\.\w{2,4} \([^()]+\)$|^(?:null|This message was deleted|You deleted this message)$/gmu;

const twoDigits = (number: number) => String(number).padStart(2, "0");
/** The library gives the export's own clock as local time. */
const stamp = (date: Date) =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())} ` +
  `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;

serveReader(async ({ bytes }) => {
  // The library knows only a hyphen after the time.
  const chat = (await bytes.text())
    .trimStart()
    .replace(/^(\d[\d\s./,-]{5,12}\d[:.]\d\d(?:\s[ap]\.?m\.?)?\s)–/gim, "$1-");
  const rows = parseString(chat).flatMap(({ date, author, message }) => {
    const text = message.replace(PLACEHOLDER, "").trim();
    return author && text ? [[stamp(date), author, text]] : [];
  });
  if (rows.length === 0) throw new Problem("is a chat with no written messages in it.");
  return [{ grid: { rows: [["date", "author", "text"], ...rows], isHeaded: true } }];
});
