// Widgets at slide size: the preview, and unseen copies of it that go through its steps.
import type { Widget } from "../../embed/widget.ts";
import { TesguinoError } from "../../engine/errors.ts";
import type { Options } from "../../project/options.ts";
import type { Project } from "../../project/project.ts";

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
export async function settled(widget: Widget, signal?: AbortSignal): Promise<void> {
  // What is playing never comes to rest, and is taken as it stands.
  const isBusy = () => widget.isConnected && widget.getAttribute("state") === "busy" && !widget.screen?.tick;
  for (let calm = 0; calm < 6; calm = isBusy() ? 0 : calm + 1) {
    await new Promise((later) => setTimeout(later, 60));
    // A tab in the background lays nothing out, so its plots would be empty.
    await new Promise(requestAnimationFrame);
    checkCancelled(signal);
  }
}

export async function withCopy<T>(preview: Widget, use: (copy: Widget) => Promise<T>): Promise<T> {
  const copy = slideWidget(preview.project, { ...preview.options, sequence: undefined });
  copy.classList.add("offstage");
  copy.inert = true;
  try {
    return await use(document.body.appendChild(copy));
  } finally {
    copy.remove();
  }
}
