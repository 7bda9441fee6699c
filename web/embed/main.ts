// tesguino.js: one classic script that defines `tesguino.open` and <tesguino-widget>.
import { setHost, spawnInBrowser } from "../engine/host.ts";
import { define } from "../ui/element.ts";
import { Widget } from "./widget.ts";

const here = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

setHost({
  spawn: spawnInBrowser,
  // A script element, since file:// allows neither fetch nor modules.
  run: (path) =>
    new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("script"), { src: new URL(path, here), onload, onerror }),
      );
    }),
});
define("tesguino-widget", Widget);

export * from "../engine/open.ts";
export * as kit from "../kit.ts";
export { VIEWS as views } from "../views/list.ts";
