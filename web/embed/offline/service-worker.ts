// A new release shows as soon as all of it has arrived. Until then, and whenever an answer is broken, the stored one does.
import { fetchWhole, isPageOf, isPiece, Store } from "./store.ts";

interface WorkerEvent {
  request: Request;
  data: string[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript's types for a service worker clash with those for a page. */
const worker = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A lecture hall's network may hang instead of failing. */
const PATIENCE_MS = 4000;

const { scope } = worker.registration;
const store = new Store(scope);

/** A fragment may hold someone's text, and has no place in a cache's keys. */
const pathOf = (url: string) => url.slice(scope.length).replace(/[?#].*/s, "") || "index.html";

/** A piece is named by its content, so a stored one is always right. */
async function piece(path: string): Promise<Response> {
  const stored = await store.get(path);
  if (stored) return stored;
  const integrity = (await store.release())?.integrity[path];
  if (!integrity) return fetch(scope + path);
  return keep(path, await store.fetchChecked(path, integrity));
}

/** The network's answer, stored if it is good. It fails if the stored copy is the better one. */
async function fresh(request: Request, path: string, stored: Response | undefined): Promise<Response> {
  const response = await fetchWhole(request);
  const isServerFault = response.status >= 500 || response.status === 408 || response.status === 429;
  if (isServerFault && stored) throw new Error(`${path} answered ${response.status}`);
  if (!response.ok) return response;
  const { pages = [], integrity = {} } = (await store.release()) ?? {};
  if (pages.includes(path) || path in integrity) {
    if ((await response.clone().text()) === (await stored?.clone().text())) return response;
    const release = await store.update();
    if (!release) return response;
    const checksum = release.integrity[path];
    if (!checksum && !(await isPageOf(release, response))) throw new Error(`${path} is broken`);
    if (checksum) return keep(path, await store.fetchChecked(path, checksum));
  }
  return keep(path, response);
}

async function keep(path: string, response: Response): Promise<Response> {
  await store.put(path, response).catch(() => {});
  return response;
}

async function answer(event: WorkerEvent): Promise<Response> {
  const path = pathOf(event.request.url);
  if (isPiece(path)) return piece(path);
  const stored = await store.get(path);
  const fetching = fresh(event.request, path, stored);
  event.waitUntil(fetching.catch(() => {}));
  if (!stored) return fetching.catch(() => fetch(event.request));
  const patience = new Promise<Response>((give) => setTimeout(give, PATIENCE_MS, stored.clone()));
  return Promise.race([fetching.catch(() => stored), patience]);
}

worker.addEventListener("install", (event) => event.waitUntil(store.update().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
worker.addEventListener("message", (event) => {
  const used = event.data.filter((url) => url.startsWith(scope)).map(pathOf);
  event.waitUntil(Promise.allSettled(used.filter(isPiece).map(piece)));
});
