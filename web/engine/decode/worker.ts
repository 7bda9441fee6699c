import init, { toUtf8 } from "../../generated/decode/decode.js";
import wasm from "../../generated/decode/decode_bg.wasm?packed";
import { unpack } from "../packed.ts";

/** Answers with each file's UTF-8, undefined if it is not text, or null if it could not be read. */
globalThis.onmessage = async ({ data }: MessageEvent<Blob[]>) => {
  await init({ module_or_path: await unpack(wasm).arrayBuffer() });
  const decoded: (Uint8Array | undefined | null)[] = [];
  for (const file of data) {
    decoded.push(
      await file.arrayBuffer().then(
        (bytes) => toUtf8(new Uint8Array(bytes)),
        () => null,
      ),
    );
  }
  postMessage(decoded, { transfer: decoded.flatMap((bytes) => (bytes ? [bytes.buffer] : [])) });
};
