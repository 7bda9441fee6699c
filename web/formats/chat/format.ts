import type { Format } from "../format.ts";

/** `03/02/2024, 09:16 - Bo: ` or `[03/02/2024, 09:16:00] Bo: `, after at most a few notices that have no author. */
const STAMP = String.raw`\u200e?(?:\[WHEN\]|WHEN\s[-–])\s`.replaceAll(
  "WHEN",
  String.raw`\d{1,4}[-/.] ?\d\d?[-/.] ?\d{1,4}[,.]?\s\D{0,12}\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s[ap]\.?\s?m\.?)?`,
);
const MESSAGE = new RegExp(String.raw`^\s*(?:${STAMP}.*[\r\n]+){0,5}${STAMP}[^:\r\n]{1,60}:\s`, "i");

export const chat: Format = {
  id: "chat",
  kind: "text",
  recognise: ({ ending, start }) => ["txt", ""].includes(ending) && MESSAGE.test(start),
  reader: () => import("./read.ts?script"),
};
