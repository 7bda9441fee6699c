import { expect, test } from "vitest";
import { partsOf } from "../../../tests/support/reading.js";

test.each([
  `03/02/2024, 09:15 - Messages and calls are end-to-end encrypted.
03/02/2024, 09:16 - Bo: <Media omitted>
03/02/2024, 09:16 - Bo: An owl: look
at it <3
23/02/2024, 21:17 - Al: This message was deleted
23/02/2024, 21:17 - Al: Where? <This message was edited>`,
  `[2/3/24, 9:15:00\u202fAM] Group: \u200eMessages and calls are end-to-end encrypted.
\u200e[2/3/24, 9:16:00\u202fAM] Bo: \u200eimage omitted
[2/3/24, 9:16:30\u202fAM] Bo: An owl: look
at it <3
[2/23/24, 9:17:00\u202fPM] Al: Where?`,
  `03.02.24, 09:16 - Bo: IMG-20240203-WA0001.jpg (Datei angehängt)
An owl: look
at it <3
23.02.24, 21:17 - Al: <Medien ausgeschlossen>
23.02.24, 21:17\u00a0– Al: Where?`,
])("export %# is a row for each written message", async (chat) => {
  expect((await partsOf("chat.txt", chat))[0].grid.rows).toEqual([
    ["date", "author", "text"],
    ["2024-02-03 09:16", "Bo", "An owl: look\nat it <3"],
    ["2024-02-23 21:17", "Al", "Where?"],
  ]);
});

test("a diary is not a chat", async () => {
  expect((await partsOf("a.txt", "03/02/2024, 09:16 - Saw an owl.\nNote: it sang."))[0].format).toBe("text");
});
