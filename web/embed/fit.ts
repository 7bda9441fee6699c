const SHRINKS = [1, 0.93, 0.86, 0.79, 0.72];

/** Nobody can scroll a projected slide, so a panel that would overflow gets smaller type instead. */
export function shrinkToFit(root: ShadowRoot): void {
  for (const panel of root.querySelectorAll<HTMLElement>(".picture, .explain")) {
    const boxes = [
      panel,
      ...panel.querySelectorAll<HTMLElement>(".columns, .idea, .dimensions, .step-body > div, .equation"),
    ];
    const overflows = (box: HTMLElement) => {
      const isTooWide = box.matches(".equation, .step-body > div") && box.scrollWidth > box.clientWidth + 1;
      return isTooWide || (!box.matches(".equation") && box.scrollHeight > box.clientHeight + 1);
    };
    const fits = (shrink: number) => {
      panel.style.fontSize = shrink === 1 ? "" : `${shrink}em`;
      return !boxes.some(overflows);
    };
    // A long list will scroll at any size, so it may as well stay readable.
    if (!SHRINKS.some(fits)) panel.style.fontSize = "";
  }
}
