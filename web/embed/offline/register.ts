/** Asks the browser to keep the site, so that it opens without a network after one visit. */
export async function workOffline(): Promise<void> {
  try {
    if (import.meta.env.DEV) {
      await (await navigator.serviceWorker.getRegistration())?.unregister();
      return;
    }
    await navigator.serviceWorker.register("service-worker.js");
    const { active } = await navigator.serviceWorker.ready;
    // What a first visit loads does not pass through the worker, so it is told.
    const tell = (loaded: PerformanceObserverEntryList) =>
      active?.postMessage(loaded.getEntries().map(({ name }) => name));
    new PerformanceObserver(tell).observe({ type: "resource", buffered: true });
  } catch {
    // file://, plain http and sandboxed frames have no service workers. The page works the same while online.
  }
}
