import init, { toUtf8 } from "../../generated/decode/decode.js";
import wasm from "../../generated/decode/decode_bg.wasm?packed";
import { unpack } from "../packed.ts";
import { Problem, serveReader } from "../reader.ts";
import { UTF8 } from "./utf8.ts";

const started = unpack(wasm)
  .arrayBuffer()
  .then((module_or_path) => init({ module_or_path }));

serveReader(async ({ bytes: file }) => {
  await started;
  const bytes = toUtf8(new Uint8Array(await file.arrayBuffer()));
  if (!bytes) throw new Problem("is not plain text, or mixes encodings. Save it as plain text in UTF-8 and try again.");
  return [{ bytes: new Blob([bytes as BlobPart], UTF8) }];
});
