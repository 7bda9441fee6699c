// Reads and restores what a release left behind. It knows only the page and the browser, never the product's code.
import { createHash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { ready } from "./ready.js";

/**
 * What a screen says, without its wording: the open tab, what is typed in its boxes, and each part's numbers and words
 * from the source. What follows the layout is left out: drawings, and all but the corner of a grid.
 */
export async function readScreen(page, parts) {
  const screen = await (await ready(page)).evaluate((parts) => {
    const widget = document.querySelector("tesguino-widget").shadowRoot;
    const all = (selector) => [...widget.querySelectorAll(selector)];
    const cornerOf = (grid) =>
      [...grid.querySelectorAll("tr:has(td[data-word])")]
        .slice(0, 4)
        .flatMap((row) => [...row.querySelectorAll("td[data-word]")].slice(0, 4))
        .map(
          (cell) => `${cell.dataset.word}×${cell.dataset.context}=${[...cell.childNodes].flatMap(valuesIn).join("/")}`,
        );
    const valuesIn = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return node.data.match(/[−-]?\d+(?:[.,]\d+)*/g) ?? [];
      if (node.nodeType !== Node.ELEMENT_NODE || node.matches("svg, style, select, [aria-live]")) return [];
      if (node.matches("tesguino-grid")) return cornerOf(node);
      return node.matches("bdi") ? [node.textContent.trim()] : [...node.childNodes].flatMap(valuesIn);
    };
    return {
      tab: all("[aria-label=Step] [aria-pressed=true]")[0]?.textContent,
      typed: all("textarea, input[type=text]")
        .map((box) => box.value)
        .filter(Boolean),
      shows: Object.fromEntries(parts.map((part) => [part, all(part).flatMap(valuesIn).join(" ")])),
    };
  }, parts);
  return { ...screen, typed: screen.typed.map((text) => (text.length > 1000 ? digestOf(text) : text)) };
}

const digestOf = (text) => `${text.length} characters, ${createHash("sha256").update(text).digest("hex")}`;

function unpack(_, value) {
  if (!value?.gzipped) return value;
  const { gzipped, ...blob } = value;
  const bytes = gunzipSync(Buffer.from(gzipped, "base64"));
  return "type" in blob ? { ...blob, base64: bytes.toString("base64") } : bytes.toString();
}

/** Writes a dump of IndexedDB into the page's origin. A long string in it is `{ gzipped }`, and a Blob adds `type`. */
export function restoreStorage(page, databases) {
  const unpacked = JSON.stringify(databases, unpack);
  return page.evaluate(async (json) => {
    const revive = (_, value) => {
      if (value?.base64 === undefined) return value;
      const bytes = Uint8Array.from(atob(value.base64), (character) => character.charCodeAt(0));
      return value.name === undefined ? new Blob([bytes], value) : new File([bytes], value.name, value);
    };
    const when = (target, event) =>
      new Promise((resolve, reject) => {
        target.addEventListener(event, () => resolve(target.result));
        target.addEventListener("error", () => reject(target.error));
      });
    for (const { name, version, store, entries } of JSON.parse(json, revive)) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => opening.result.createObjectStore(store);
      const database = await when(opening, "success");
      const writing = database.transaction(store, "readwrite");
      for (const [key, value] of entries) writing.objectStore(store).put(value, key);
      await when(writing, "complete");
      database.close();
    }
  }, unpacked);
}
