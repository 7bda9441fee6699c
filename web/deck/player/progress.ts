// How far a student has got in a deck, kept in their browser.
import { attempt } from "../../project/attempt.ts";
import type { Deck } from "../../project/deck.ts";
import type { Progress } from "./lesson.ts";

const START: Progress = { at: 0, pressed: 0, choices: {} };

/** An edited deck is another deck, since its slides may have moved. */
function keyOf(deck: Deck): string {
  let hash = 0;
  for (const letter of JSON.stringify(deck)) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return `tesguino-lesson-${hash >>> 0}`;
}

export function progressIn(deck: Deck): { read(): Progress; keep(progress: Progress): void } {
  const key = keyOf(deck);
  // Without storage, the place lasts as long as the page.
  let latest: Progress = { ...START, ...attempt(() => JSON.parse(localStorage.getItem(key) ?? "{}")) };
  return {
    read: () => latest,
    keep(progress) {
      latest = progress;
      attempt(() => localStorage.setItem(key, JSON.stringify(progress)));
    },
  };
}
