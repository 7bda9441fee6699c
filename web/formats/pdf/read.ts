// pdf.js uses the newest JavaScript, which Node 20 and older browsers lack.
import "core-js/stable/index.js";
import { getDocumentProxy } from "unpdf";
import { Problem, serveReader } from "../reader.ts";
import { UTF8 } from "../text/utf8.ts";
import { type Line, reflow } from "./reflow.ts";

async function pagesOf(bytes: Blob): Promise<Line[][]> {
  const pdf = await getDocumentProxy(new Uint8Array(await bytes.arrayBuffer()), { verbosity: 0 }).catch((error) => {
    throw error?.name === "PasswordException" ? new Problem("has a password. Save a copy without one.") : error;
  });
  const pages: Line[][] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const lines: Line[] = [];
    let line: Line | undefined;
    for (const item of (await page.getTextContent()).items.filter((item) => "str" in item)) {
      const [, , , , x, y] = item.transform;
      if (!line && item.str.trim()) {
        line = { text: "", left: x, right: x, y, height: item.height };
        lines.push(line);
      }
      if (line && item.str)
        Object.assign(line, { text: line.text + item.str, right: Math.max(line.right, x + item.width) });
      if (item.hasEOL) line = undefined;
    }
    pages.push(lines);
    page.cleanup();
  }
  await pdf.loadingTask.destroy();
  return pages;
}

serveReader(async ({ bytes }) => {
  const text = reflow(await pagesOf(bytes));
  if (!/\p{L}/u.test(text))
    throw new Problem("has no text in it. It is probably a scan: run it through text recognition (OCR) first.");
  return [{ bytes: new Blob([text], UTF8) }];
});
