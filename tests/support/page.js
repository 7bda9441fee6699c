// Enough of a page for a widget to run in Node. It has no layout, so every box is given one size.
import { Window } from "happy-dom";

function install() {
  const window = new Window({ url: "http://localhost/" });
  const FROM_THE_PAGE = `document customElements getComputedStyle requestAnimationFrame cancelAnimationFrame Document Element
  HTMLElement ShadowRoot CSSStyleSheet Event KeyboardEvent MutationObserver ResizeObserver
  DOMParser innerWidth innerHeight devicePixelRatio`;
  for (const name of FROM_THE_PAGE.split(/\s+/))
    globalThis[name] = /^[a-z]/.test(name) && window[name].bind ? window[name].bind(window) : window[name];

  Object.defineProperties(window.HTMLElement.prototype, {
    clientWidth: { get: () => 1200 },
    clientHeight: { get: () => 600 },
    showPopover: { value() {} },
  });
  // Temml asks for standards mode, and styles its MathML.
  Object.defineProperty(window.document, "compatMode", { value: "CSS1Compat" });
  Object.defineProperty(window.Element.prototype, "style", { get: () => ({}) });
  window.document.body.style.fontSize = "16px";
  // Lit says once that it is in development mode, unless it is told that it has.
  globalThis.litIssuedWarnings = new Set(["dev-mode"]);
}

// Set-up runs before every file, and files share a worker.
if (!globalThis.document) install();
