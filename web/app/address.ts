// The address bar, and what the browser's history remembers beside it.
import { attempt } from "../project/attempt.ts";
import type { Project } from "../project/project.ts";
import type { LessonPlace } from "./lessons/guide.ts";

/** What a stop in the history knows beyond its address. Nothing typed is in it. */
export interface Stop extends Pick<Project, "options"> {
  draft: string;
  parked?: Project["parked"];
  lesson?: LessonPlace;
  /** Where a lesson was started from. */
  before?: { fragment: string; stop?: Stop };
}

/** Safari allows 100 changes of address in 30 seconds, and a slider makes more. */
const BURST = 8;
const BURST_MS = 3000;

let recent: number[] = [];
let lastGesture: string | undefined;
let waiting: { timer: ReturnType<typeof setTimeout>; write(): void } | undefined;

/** `remember` makes a stop for the Back button. Only a `gesture` that goes on and on is made to wait. */
export function showInAddress(fragment: string, stop: Stop, remember: boolean, gesture: string): void {
  if (remember) waiting?.write();
  cancelPendingAddress();
  const write = () => {
    cancelPendingAddress();
    recent.push(Date.now());
    try {
      history[remember ? "pushState" : "replaceState"](stop, "", fragment);
    } catch {
      // A srcdoc frame has no address of its own, and works without one.
    }
  };
  if (fragment === location.hash && JSON.stringify(stop) === JSON.stringify(history.state)) return;
  recent = gesture === lastGesture ? recent.filter((time) => time > Date.now() - BURST_MS) : [];
  lastGesture = gesture;
  if (recent.length < BURST || remember) write();
  else waiting = { timer: setTimeout(write, BURST_MS / BURST), write };
}

export function cancelPendingAddress(): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
}

const LAST_MOMENT = "tesguino-last-moment";

// A reload may already have chosen its address when the page makes its last change, so that one is passed on.
addEventListener("beforeunload", () => {
  const from = location.hash;
  const passOn = () => {
    waiting?.write();
    if (location.hash !== from)
      attempt(() =>
        sessionStorage.setItem(LAST_MOMENT, JSON.stringify({ from, to: location.hash, stop: history.state })),
      );
  };
  addEventListener("pagehide", passOn, { once: true });
});

/** Takes up the address that the page had in its last moment before a reload. */
export function resumeAddress(): void {
  attempt(() => {
    const { from, to, stop } = JSON.parse(sessionStorage.getItem(LAST_MOMENT) ?? "{}");
    sessionStorage.removeItem(LAST_MOMENT);
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (from === location.hash && arrival?.type === "reload") history.replaceState(stop, "", to);
  });
}
