// Pictures and tables of a widget, taken from a copy that is laid out at slide size without controls.

import { zipSync } from "fflate";
import type { Widget } from "../../embed/widget.ts";
import { TesguinoError } from "../../engine/errors.ts";
import { type Options, sequenceOf } from "../../project/options.ts";
import type { Project } from "../../project/project.ts";
import { splitList } from "../../project/text-form.ts";
import { fontFace } from "./offline-file.ts";
import { toPng, toSvg } from "./picture.ts";
import { type Rows, tableIn } from "./tables.ts";

export function slideWidget(project: Project, options: Options): Widget {
  const widget = document.createElement("tesguino-widget") as Widget;
  widget.project = { ...project, options };
  widget.toggleAttribute("fit");
  widget.className = "slide";
  return widget;
}

/** A grid asks for its cells only once it has been laid out, so ready must hold for a moment. */
async function settled(widget: Widget): Promise<HTMLElement> {
  for (let calm = 0; calm < 6; calm = widget.getAttribute("state") === "busy" ? 0 : calm + 1) {
    await new Promise((later) => setTimeout(later, 60));
  }
  const frame = widget.shadowRoot?.querySelector(".frame") as HTMLElement;
  if (widget.getAttribute("state") === "error")
    throw new TesguinoError("bad-view", frame.querySelector("[role=alert] p")?.textContent ?? "");
  return frame;
}

async function withStill<T>(preview: Widget, use: (still: Widget) => Promise<T>): Promise<T> {
  const { options } = preview;
  const still = slideWidget(preview.project, {
    ...options,
    controls: "none",
    sequence: undefined,
    panels: splitList(options.panels)
      .filter((panel) => panel !== "steps")
      .join(","),
  });
  still.classList.add("offstage");
  still.inert = true;
  try {
    return await use(document.body.appendChild(still));
  } finally {
    still.remove();
  }
}

export function picture(preview: Widget, format: "svg" | "png"): Promise<Blob> {
  return withStill(preview, async (still) => {
    const svg = toSvg(await settled(still));
    return format === "svg" ? new Blob([svg], { type: "image/svg+xml" }) : toPng(svg, await fontFace());
  });
}

/** A zip of an SVG and a PNG for each item of `sequence`. */
export function picturePerStep(preview: Widget, sequence: string): Promise<Blob> {
  return withStill(preview, async (still) => {
    const [files, font]: [Record<string, Uint8Array>, string] = [{}, await fontFace()];
    for (const [at, changes] of sequenceOf(sequence).entries()) {
      still.set(changes);
      const svg = toSvg(await settled(still));
      const name = `${String(at + 1).padStart(2, "0")}-${changes.step ?? `step-${changes.position}`}`;
      files[`${name}.svg`] = new TextEncoder().encode(svg);
      files[`${name}.png`] = new Uint8Array(await (await toPng(svg, font)).arrayBuffer());
    }
    return new Blob([zipSync(files, { level: 1 }) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
  });
}

export function table(preview: Widget): Promise<Rows> {
  return withStill(preview, async (still) => tableIn(await settled(still)));
}
