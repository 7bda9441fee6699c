// A talk's keys, which are those of PowerPoint and reveal.js, and so of every clicker.

const KEYS = {
  next: ["PageDown", "ArrowRight", "ArrowDown", " ", "Enter", "n"],
  back: ["PageUp", "ArrowLeft", "ArrowUp", "Backspace", "p"],
  first: ["Home"],
  last: ["End"],
  blank: ["b", "."],
  notes: ["t"],
  notesWindow: ["s"],
  fullScreen: ["f", "F5"],
  leave: ["Escape"],
};

export type Action = keyof typeof KEYS | "print";

const originOf = (event: Event) => event.composedPath()[0] as Element;

export const isTyping = (event: Event): boolean => originOf(event).matches("input, textarea, select");

export function actionOf(event: KeyboardEvent): Action | undefined {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) return key === "p" ? "print" : undefined;
  const isPressing = (key === " " || key === "Enter") && originOf(event).matches("button, a, summary");
  const isTaken = event.defaultPrevented || event.altKey || isPressing || isTyping(event);
  if (isTaken && !key.startsWith("Page")) return undefined;
  // Esc first closes a number's note.
  if (key === "Escape" && hasOpenPopover(document)) return undefined;
  return (Object.keys(KEYS) as (keyof typeof KEYS)[]).find((action) => KEYS[action].includes(key));
}

function hasOpenPopover(root: ParentNode): boolean {
  const inside = [...root.querySelectorAll(".player tesguino-slide, .frame > tesguino-widget")];
  const isOpen = root !== document && root.querySelector(":popover-open") !== null;
  return isOpen || inside.some(({ shadowRoot }) => shadowRoot && hasOpenPopover(shadowRoot));
}

/** Digits that were typed longer ago were a slip. */
const FORGOTTEN_AFTER_MS = 4000;

/** Digits and then Enter name a slide. What this returns is given each key, and says whether it was one of those. */
export function slideNumbers(goTo: (number: number) => void): (event: KeyboardEvent) => boolean {
  let [digits, typedAt] = ["", 0];
  return (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    // A French keyboard has its digits under Shift.
    if (key === "Shift") return false;
    const isFree = !(ctrlKey || metaKey || altKey || isTyping(event));
    const earlier = isFree && Date.now() - typedAt < FORGOTTEN_AFTER_MS ? digits : "";
    [digits, typedAt] = [isFree && /^\d$/.test(key) ? earlier + key : "", Date.now()];
    const isJump = key === "Enter" && earlier !== "";
    if (isJump) goTo(Number(earlier));
    return isJump || digits !== "";
  };
}
