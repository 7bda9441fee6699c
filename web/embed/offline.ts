/** Asks the browser to keep the site, so that it opens without a network after one visit. */
export async function workOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // file://, plain http and sandboxed frames have no service workers. The page works the same while online.
  }
}
