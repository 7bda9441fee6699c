import type { Engine, Job } from "../../generated/engine/engine.js";
import type { Fault } from "../errors.ts";
import type { Reply } from "../protocol.ts";

const SLICE_MS = 12;
const PROGRESS_EVERY_MS = 60;

interface Running {
  id: number;
  job: Job;
  reportedAt: number;
}

/** Shares the worker between jobs a slice at a time, so that quick questions are answered during long work. */
export class Scheduler {
  readonly #engine: Engine;
  readonly #memory: WebAssembly.Memory;
  readonly #reply: (reply: Reply) => void;
  readonly #later: () => void;
  #queue: Running[] = [];
  #scheduled = false;

  constructor(engine: Engine, memory: WebAssembly.Memory, reply: (reply: Reply) => void) {
    this.#engine = engine;
    this.#memory = memory;
    this.#reply = reply;
    this.#later = afterMessages(() => this.#work());
  }

  add(id: number, job: Job): void {
    this.#queue.unshift({ id, job, reportedAt: performance.now() });
    // With nothing else to do, a quick question is answered without waiting for a turn.
    if (this.#scheduled) return;
    this.#work();
  }

  cancel(id: number): void {
    this.#queue.find((running) => running.id === id)?.job.free();
    this.#queue = this.#queue.filter((running) => running.id !== id);
  }

  #schedule(): void {
    if (this.#scheduled || this.#queue.length === 0) return;
    this.#scheduled = true;
    this.#later();
  }

  #work(): void {
    this.#scheduled = false;
    const running = this.#queue.shift();
    if (!running) return;
    try {
      if (this.#step(running)) running.job.free();
      else this.#queue.push(running);
      this.#schedule();
    } catch (trap) {
      this.#reply({ type: "crash", message: String(trap) });
    }
  }

  /** Gives whether the job is over. */
  #step(running: Running): boolean {
    const job = running.id;
    try {
      const done = this.#engine.step(running.job, performance.now() + SLICE_MS);
      if (done) {
        this.#reply({ type: "answer", job, answer: done[0], memory: this.#memory.buffer.byteLength });
        return true;
      }
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      this.#reply({ type: "fault", job, ...(thrown as Fault) });
      return true;
    }
    const progress = this.#engine.progress();
    if (progress && performance.now() - running.reportedAt > PROGRESS_EVERY_MS) {
      running.reportedAt = performance.now();
      this.#reply({ type: "progress", job, progress });
    }
    return false;
  }
}

/** A way to run `task` once waiting messages are in. Timers are too slow, and in Node a channel starves the rest. */
function afterMessages(task: () => void): () => void {
  if (typeof setImmediate === "function") return () => setImmediate(task);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  return () => port2.postMessage(null);
}
