// Reads figures back: a PDF with pdf.js, and an SVG with a browser. Places and sizes are in points from the top left.
// pdf.js uses the newest JavaScript, which Node 20 lacks.
import "core-js/stable/index.js";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { expect } from "vitest";

export async function readPdf(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const page = await document.getPage(1);
  const [, , width, height] = page.view;
  const { items } = await page.getTextContent();
  const lines = items
    .filter(({ str }) => str.trim())
    .map(({ str, transform: [a, b, , , x, y] }) => ({ text: str, x, y: height - y, size: Math.hypot(a, b) }));
  const { OPS } = await getResolvedPDFJS();
  const { fnArray } = await page.getOperatorList();
  const count = (operator) => fnArray.filter((each) => each === OPS[operator]).length;
  return {
    pages: document.numPages,
    width,
    height,
    lines,
    paths: count("constructPath"),
    images: count("paintImageXObject"),
  };
}

/** Leaves the SVG open in `page`. */
export async function linesInSvg(page, svg) {
  await page.route("http://figure.test/", (route) => route.fulfill({ body: svg, contentType: "image/svg+xml" }));
  await page.goto("http://figure.test/");
  return page.locator("text").evaluateAll((all) =>
    all.map((line) => {
      const { left, right, top, bottom } = line.getBoundingClientRect();
      const { a, b } = line.getScreenCTM();
      const size = Number.parseFloat(getComputedStyle(line.firstElementChild ?? line).fontSize) * Math.hypot(a, b);
      const points = Object.entries({ left, right, top, bottom, size }).map(([name, pixels]) => [name, 0.75 * pixels]);
      return { text: line.textContent.trim(), ...Object.fromEntries(points) };
    }),
  );
}

/** Each of an SVG's labels is in the PDF, at the same size, and starts within a point and a half of the same place. */
export function expectSameLines(inPdf, inSvg) {
  for (const { text, left, top, bottom, size } of inSvg) {
    const isThere = ({ x, y }) => Math.abs(x - left) < 1.5 && y > top && y < bottom;
    // A reader joins labels that nearly touch, on the baseline of the first.
    const isJoined = (line) => line.text.includes(text) && line.text !== text && Math.abs(line.y - bottom) < size;
    const found = inPdf.find((line) => (line.text.startsWith(text) && isThere(line)) || isJoined(line));
    expect(found?.size, text).toBeCloseTo(size, 1);
  }
}
