// tesguino.js: defines `tesguino.open` and <tesguino-widget>.
import * as api from "../engine/open.ts";
import { define } from "../ui/element.ts";
import { Widget } from "./widget.ts";

// A page may include the script twice.
(globalThis as { tesguino?: typeof api }).tesguino ??= api;
define("tesguino-widget", Widget);
