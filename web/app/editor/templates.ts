// Our own talks and lessons, to be remade on another text.
import countingTalk from "../../../examples/decks/counting.json?raw";
import predictingTalk from "../../../examples/decks/predicting.json?raw";
import { readDeckFile } from "../../project/deck-file.ts";
import { LESSONS } from "../lessons/guide.ts";

const FILES = { talk: [countingTalk, predictingTalk], lesson: [...LESSONS.values()] };

export const TEMPLATES = Object.entries(FILES).flatMap(([kind, files]) =>
  files.map((json) => ({ kind, home: readDeckFile(json) })),
);
