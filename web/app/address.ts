/** Safari allows 100 changes of address in 30 seconds, and a slider makes more. */
const BURST = 8;
const BURST_MS = 3000;

let recent: number[] = [];
let waiting: ReturnType<typeof setTimeout> | undefined;

/** Keeps the address in step with the page. `remember` makes a stop for the Back button. */
export function showInAddress(fragment: string, remember: boolean): void {
  clearTimeout(waiting);
  if (fragment === location.hash) return;
  recent = recent.filter((time) => time > Date.now() - BURST_MS);
  if (recent.length >= BURST && !remember) {
    waiting = setTimeout(() => showInAddress(fragment, false), BURST_MS / BURST);
    return;
  }
  recent.push(Date.now());
  try {
    history[remember ? "pushState" : "replaceState"](null, "", fragment);
  } catch {
    // A srcdoc frame has no address of its own, and works without one.
  }
}

export function cancelPendingAddress(): void {
  clearTimeout(waiting);
}
