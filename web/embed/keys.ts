const CLICKER = ["PageDown", "PageUp"];

/** A deck cannot see into a shadow root, so it would take typing for its shortcuts. A clicker's keys still pass. */
export function keepKeysFromHost(widget: HTMLElement): void {
  const stop = (event: KeyboardEvent) => {
    const origin = event.composedPath()[0] as Element;
    const typing = origin.matches("input, textarea, select");
    const pressing = origin.matches("button") && (event.key === " " || event.key === "Enter");
    if (!CLICKER.includes(event.key) && (typing || pressing || event.defaultPrevented)) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const) widget.addEventListener(type, stop);
}
