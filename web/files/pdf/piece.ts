export { default as script } from "./worker.ts?script";
