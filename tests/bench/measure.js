import { callPython } from "../support/peers.js";

const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
const OWN_BLAS_KERNEL = { OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };

export const peer = (name, parameters, env = OWN_BLAS_KERNEL) =>
  callPython("bench/peers.py", name, parameters, { ...ONE_THREAD, ...env });

/** Some machines pin OpenBLAS to an older kernel. The peer is timed both ways, and keeps its better time. */
export async function peerAtItsBest(name, parameters) {
  const runs = [];
  for (const env of process.env.OPENBLAS_CORETYPE ? [OWN_BLAS_KERNEL, {}] : [OWN_BLAS_KERNEL]) {
    runs.push({ ...(await peer(name, parameters, env)), env });
  }
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

/** For jobs of a second or two, where the first use of fresh memory can cost as much as the work. Both sides get it. */
export async function bestOfThree(measure) {
  const runs = [await measure(), await measure(), await measure()];
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

/** Runs `job` in a fresh page, where `corpus` is the text, the engine has started and `timed` times a call. */
export async function inFreshPage({ browser, site }, job, parameters) {
  const page = await browser.newPage();
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(async () => {
    globalThis.tesguino = await import("./browser.js");
    globalThis.corpus = await (await fetch("corpus.txt")).text();
    globalThis.timed = async (call) => {
      const start = performance.now();
      const result = await call();
      return { result, seconds: (performance.now() - start) / 1000, memory: tesguino.engineMemory() };
    };
    (await tesguino.open({ text: "warm up ".repeat(10_000) })).close();
  });
  const result = await page.evaluate(job, parameters);
  await page.close();
  return result;
}

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
export const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
export const duration = (seconds) =>
  seconds < 1 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toPrecision(3)} s`;

export function compare(job, ours, peerName, theirs, quality = "") {
  const cost = ({ seconds, memory }) =>
    `${duration(seconds).padStart(8)} ${(memory ? megabytes(memory) : "").padStart(8)}`;
  const ratio = `${(theirs.seconds / ours.seconds).toFixed(1)}×`.padStart(6);
  console.log(`${job.padEnd(20)}${cost(ours)}  | ${peerName.padEnd(24)}${cost(theirs)}  |${ratio}  ${quality}`);
}

export function report(job, result) {
  console.log(`${job.padEnd(58)}${result}`);
}
