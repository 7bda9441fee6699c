// Widgets that are drawn to be traced: a slide's preview, and what is laid out unseen.
import type { Widget } from "../../embed/widget.ts";
import { TesguinoError } from "../../engine/errors.ts";
import type { Options } from "../../project/options.ts";
import type { Project } from "../../project/project.ts";

const OUT_OF_SIGHT = "position: fixed; top: 0; right: 200vw; color: #000; --tesguino-travel: 0s";

export const frameOf = (element: Element) => element.shadowRoot?.querySelector(".frame") as HTMLElement;

export function putOffstage<Some extends HTMLElement>(element: Some): Some {
  element.style.cssText += OUT_OF_SIGHT;
  element.inert = true;
  return document.body.appendChild(element);
}

export async function offstage<T>(element: HTMLElement, use: () => Promise<T> | T): Promise<T> {
  putOffstage(element);
  try {
    return await use();
  } finally {
    element.remove();
  }
}

/** A message in place of the picture is not worth saving. */
export function checkShown(widget: Widget): void {
  if (widget.getAttribute("state") !== "error") return;
  throw new TesguinoError("bad-view", frameOf(widget).querySelector("[role=alert] p")?.textContent ?? "");
}

export function slideWidget(project: Project, options: Options): Widget {
  const widget = document.createElement("tesguino-widget") as Widget;
  widget.project = { ...project, options };
  widget.toggleAttribute("fit");
  widget.className = "slide";
  // A picture must not catch anything on its way.
  widget.style.setProperty("--tesguino-travel", "0s");
  return widget;
}

export function checkCancelled(signal?: AbortSignal): void {
  if (signal?.aborted) throw new TesguinoError("aborted", "Cancelled.");
}

/** A grid asks for its cells only once it has been laid out, so ready must hold for a moment. */
export async function settled(widget: Widget, signal?: AbortSignal, checks = 6): Promise<void> {
  // What is playing never comes to rest, and is taken as it stands.
  const isBusy = () => widget.isConnected && widget.getAttribute("state") === "busy" && !widget.screen?.tick;
  for (let calm = 0; calm < checks; calm = isBusy() ? 0 : calm + 1) {
    await new Promise((later) => setTimeout(later, 60));
    // A tab in the background lays nothing out, so its plots would be empty.
    await new Promise(requestAnimationFrame);
    checkCancelled(signal);
  }
}

export function withCopy<T>(preview: Widget, use: (copy: Widget) => Promise<T>): Promise<T> {
  const copy = slideWidget(preview.project, { ...preview.options, sequence: undefined });
  return offstage(copy, () => use(copy));
}
