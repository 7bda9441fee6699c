import init, { Engine, Utf8 } from "../../generated/basic/basic.js";
import wasm from "../../generated/basic/basic_bg.wasm.gz?packed";
import { unpack } from "../packed.ts";
import { wordLengths } from "./segment.ts";
import { serve } from "./serve.ts";

serve(async () => {
  const { memory } = await init({ module_or_path: await unpack(wasm).arrayBuffer() });
  return { engine: new Engine(wordLengths), Utf8, memory };
});
