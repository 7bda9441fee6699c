// pdf.js uses the newest JavaScript, which Node 20 and older browsers lack.
import "core-js/stable/index.js";
import { unzipSync } from "fflate";
import { getDocumentProxy } from "unpdf";
import type { ReaderInput } from "../format.ts";
import { fromBase64 } from "../packed.ts";
import { asProse, Problem, serveReader, TablesWanted } from "../reader.ts";
import { type Line, linesOf } from "./lines.ts";
import { reflow } from "./reflow.ts";

/** A zip of Adobe's tables from a font's codes to characters. */
let fontTables: Uint8Array | undefined;

async function contentOf({ bytes, tables }: ReaderInput) {
  if (tables) fontTables ??= fromBase64(tables);
  let lacksTables = false;
  class BinaryDataFactory {
    async fetch({ kind, filename }: { kind: string; filename: string }) {
      lacksTables ||= kind === "cMapUrl" && !fontTables;
      const table = fontTables && unzipSync(fontTables, { filter: ({ name }) => name === filename })[filename];
      if (!table) throw new Error(`There is no ${filename}`);
      return table;
    }
  }
  const options = { verbosity: 0, BinaryDataFactory, useWorkerFetch: false, cMapPacked: true };
  const pdf = await getDocumentProxy(new Uint8Array(await bytes.arrayBuffer()), options).catch((error) => {
    throw error?.name === "PasswordException" ? new Problem("has a password. Save a copy without one.") : error;
  });
  try {
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      pages.push(linesOf((await page.getTextContent()).items.filter((item) => "str" in item)));
      // pdf.js would go on, and leave out the text in that font.
      if (lacksTables)
        throw new TablesWanted("needs font tables that did not load. Check the connection, and open it again.");
      page.cleanup();
    }
    return {
      pages,
      info: (await pdf.getMetadata().catch(() => undefined))?.info as Record<string, unknown> | undefined,
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

serveReader(async (input) => {
  const { pages, info } = await contentOf(input);
  const text = reflow(pages);
  if (!/\p{L}/u.test(text))
    throw new Problem("has no text in it. It is probably a scan: run it through text recognition (OCR) first.");
  if (text.replace(/[^\p{Co}\p{Cc}\ufffd]+|\s+/gu, "").length > text.length / 4)
    throw new Problem(
      "has fonts that do not say which letters they draw. Run it through text recognition (OCR) first.",
    );
  const [title, author, created] = [info?.Title, info?.Author, info?.CreationDate].map((value) => String(value ?? ""));
  return asProse(text, {
    title,
    author,
    date: created
      ?.match(/(\d{4})(\d\d)?(\d\d)?/)
      ?.slice(1)
      .filter(Boolean)
      .join("-"),
  });
});
