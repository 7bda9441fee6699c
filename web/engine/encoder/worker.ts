import { unpack } from "../../formats/packed.ts";
import init, { Transformer } from "../../generated/contextual/contextual.js";
import wasm from "../../generated/contextual/contextual_bg.wasm?packed";
import type { Call, Outcome } from "./encoder.ts";

const started = unpack(wasm)
  .arrayBuffer()
  .then((module_or_path) => init({ module_or_path }));
let transformer: Transformer;

async function perform({ method, given }: Call): Promise<unknown> {
  await started;
  if (method !== "load") return Reflect.apply(transformer[method], transformer, given);
  transformer = new Transformer(...(given as [Uint8Array, Uint8Array]));
}

globalThis.onmessage = async ({ data }: MessageEvent<Call>) => {
  const outcome: Outcome = await perform(data).then(
    (value) => ({ id: data.id, value }),
    (thrown) => ({
      id: data.id,
      fault:
        thrown instanceof Error
          ? { code: "crashed", message: `The model stopped (${thrown.message}). Try a smaller one.` }
          : thrown,
    }),
  );
  postMessage(outcome, { transfer: [] });
};
