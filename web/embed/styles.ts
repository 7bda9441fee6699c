import { unsafeCSS } from "lit";
import controls from "../ui/controls.css?inline";
import grid from "../ui/grid.css?inline";
import parts from "../ui/parts.css?inline";
import plot from "../ui/plot.css?inline";
import sheet from "../ui/sheet.css?inline";
import theme from "../ui/theme.css?inline";
import editor from "./editor.css?inline";
import stacked from "./stacked.css?inline";
import widget from "./widget.css?inline";

/** What every view can count on. Each adds its own. */
export const STYLES = [theme, parts, plot, controls, grid, widget, stacked, editor, sheet].map((css) => unsafeCSS(css));
