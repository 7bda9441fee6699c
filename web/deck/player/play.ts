// Plays a deck over the page, as a talk or as a lesson.
import { clamp } from "../../project/fields.ts";
import type { WithDeck } from "../../project/project.ts";
import { takeAlone } from "./alone.ts";
import type { Progress } from "./lesson.ts";
import css from "./play.css?inline";
import { giveTalk } from "./talk.ts";

export interface Playing extends Partial<Progress> {
  mode: "talk" | "alone";
  /** A talk stays in the window unless this is true, as it is by default. */
  fillsScreen?: boolean;
  /** A talk's place is read from the address and written to it, as #/5. */
  isInAddress?: boolean;
  /** Told how far a lesson has got. */
  keep?(progress: Progress): void;
}

/** Ends when the deck is left. `at` counts slides from 0. */
export async function play(home: WithDeck, playing: Playing): Promise<void> {
  const { title, slides } = home.deck;
  if (slides.length === 0) return;
  const { mode, pressed = 0, choices = {} } = playing;
  const at = clamp(playing.at ?? 0, 0, slides.length - 1);
  const room = Object.assign(document.createElement("dialog"), { className: `player ${mode}`, ariaLabel: title });
  room.append(Object.assign(document.createElement("style"), { textContent: css }));
  document.body.appendChild(room).showModal();
  const left = new Promise((closed) => room.addEventListener("close", closed));
  try {
    if (mode === "talk") await giveTalk(room, home, { ...playing, at });
    else takeAlone(room, home, { at, pressed, choices }, playing.keep);
    await left;
  } finally {
    room.remove();
  }
}
