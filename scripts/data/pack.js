import { gzipSync } from "node:zlib";

/** Gzip, then base64: the form in which bytes survive inside a script. */
export const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");
