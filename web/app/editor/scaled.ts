import { SLIDE_SIZE } from "../../deck/slide.ts";

/** A slide is laid out as on a projector and then shrunk by `--scale`, so that what fits here fits there. */
export function scaleSlideTo(box: HTMLElement): void {
  new ResizeObserver(() => box.style.setProperty("--scale", String(box.clientWidth / SLIDE_SIZE.width))).observe(box);
}
