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

declare module "*.css?inline" {
  const css: string;
  export default css;
}

/** An `import()` for each piece that `open()` may need, spelt out so that a bundler can follow it. */
declare module "virtual:pieces" {
  const importers: Record<string, () => Promise<unknown>>;
  export default importers;
}

declare module "*?raw" {
  const text: string;
  export default text;
}
