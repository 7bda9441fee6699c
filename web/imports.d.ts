/// <reference types="vite/client" />

/** A file's bytes, gzipped and in base64. */
declare module "*?packed" {
  const packed: string;
  export default packed;
}

/** An entry point, bundled into the text of a classic script. */
declare module "*?script" {
  const script: string;
  export default script;
}

/** An `import()` for each part of each large sample and test set. */
declare module "virtual:data" {
  export const PARTS: Record<string, (() => Promise<{ default: unknown }>)[]>;
}

declare module "virtual:font-tables" {
  const zipInBase64: string;
  export default zipInBase64;
}
