import { gzipSync } from "node:zlib";

/** Gzip, then base64: the form in which bytes survive inside a script. */
export const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

/** The same form, a twentieth smaller and far slower to make. */
export async function packTightly(bytes) {
  const { gzipAsync } = await import("@gfx/zopfli");
  return Buffer.from(await gzipAsync(bytes, { numiterations: 3, blocksplittingmax: 0 })).toString("base64");
}
