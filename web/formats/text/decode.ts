import init, { decode } from "../../generated/decode/decode.js";
import wasm from "../../generated/decode/decode_bg.wasm?packed";
import { unpack } from "../packed.ts";
import { Problem, serveReader } from "../reader.ts";
import { encodingNamed } from "./encodings.ts";
import { UTF8 } from "./utf8.ts";

/** How XML and HTML name their own encoding. */
const DECLARATION = /^\s*<(?:\?xml[^>]*encoding|.*?meta[^>]*charset)\s*=\s*["']?([\w-]+)/is;

const started = unpack(wasm)
  .arrayBuffer()
  .then((module_or_path) => init({ module_or_path }));

const country = new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale).maximize().region ?? "";

serveReader(async ({ bytes: file, encoding: wanted }) => {
  const chosen = wanted ? encodingNamed(wanted) : "";
  if (chosen === undefined)
    throw new Problem(`cannot be read as “${wanted}”. Name an encoding such as UTF-8, windows-1252 or Shift_JIS.`);
  await started;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const declared = String.fromCharCode(...bytes.subarray(0, 1024)).match(DECLARATION)?.[1] ?? "";
  const decoded = decode(bytes, chosen, declared, country.toLowerCase());
  const { encoding, repaired, line } = decoded;
  const text = decoded.intoText();
  if (!text) throw new Problem("is not plain text. If it is in UTF-16, choose that encoding, or save it as UTF-8.");
  const decoding = { encoding, ...(repaired > 0 && { repaired: { bytes: repaired, line } }) };
  return [{ bytes: new Blob([text as BlobPart], UTF8), decoding }];
});
