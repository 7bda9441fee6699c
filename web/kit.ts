// Everything that a view or the page may use. Scripts that load later get it from tesguino.js, not a copy.

export { nothing, render, svg } from "lit";
export { live } from "lit/directives/live.js";
export { styleMap } from "lit/directives/style-map.js";
export { ask } from "./engine/client.ts";
export { asTesguinoError, TesguinoError } from "./engine/errors.ts";
export * from "./engine/options.ts";
export { fromBase64 } from "./engine/packed.ts";
export { SAMPLES } from "./engine/samples.ts";
export * from "./engine/source.ts";
export type * from "./generated/engine/engine.js";
export type { Settings } from "./generated/settings.ts";
export * from "./ui/controls.ts";
export * from "./ui/element.ts";
export * from "./ui/format.ts";
export * as math from "./ui/formula.ts";
export * from "./ui/grid.ts";
export * from "./ui/heat.ts";
export { html } from "./ui/html.ts";
export * from "./ui/labels.ts";
export * from "./ui/map.ts";
export * from "./ui/picker.ts";
export * from "./ui/plot.ts";
export * from "./ui/ranking.ts";
export * from "./ui/table-source.ts";
export type * from "./ui/view.ts";
export * from "./ui/why.ts";
export * from "./ui/words.ts";
