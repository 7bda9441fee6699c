// The offline copy of the site. A page enters it only after all the pieces that it needs, so releases never mix.

/** release.json, which the build writes. Paths are relative to the site. */
export interface Release {
  /** The checksum of each piece, and of tesguino.js. */
  integrity: Record<string, string>;
  /** Stored on the first visit. Other files are stored once they have been used. */
  essential: string[];
  pages: string[];
}

const LISTING = "release.json";

export const isPiece = (path: string): boolean => path.startsWith("pieces/");

/** With its whole body read, so that an answer that breaks off fails here. */
export async function fetchWhole(request: RequestInfo, options?: RequestInit): Promise<Response> {
  const response = await fetch(request, options);
  await response.clone().arrayBuffer();
  return response;
}

/** Whether a page arrived whole, and belongs to this release. */
export async function isPageOf(release: Release, page: Response): Promise<boolean> {
  const html = await page.clone().text();
  const pieces = html.match(/pieces\/[\w.-]+\.js/g) ?? [];
  return page.ok && html.includes("</html>") && pieces.length > 0 && pieces.every((path) => path in release.integrity);
}

export class Store {
  readonly #name: string;
  readonly #scope: string;
  #updating?: Promise<Release | undefined>;

  constructor(scope: string) {
    this.#name = `tesguino ${scope}`;
    this.#scope = scope;
  }

  async get(path: string): Promise<Response | undefined> {
    return (await caches.open(this.#name)).match(this.#scope + path);
  }

  async put(path: string, response: Response): Promise<void> {
    await (await caches.open(this.#name)).put(this.#scope + path, response.clone());
  }

  async release(): Promise<Release | undefined> {
    return (await this.get(LISTING))?.json();
  }

  /** A copy that a cache on the way has spoilt is asked for once more, from the server itself. */
  async fetchChecked(path: string, integrity: string | undefined): Promise<Response> {
    const from = async (cache: RequestCache) => {
      const response = await fetchWhole(this.#scope + path, { integrity, cache });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      return response;
    };
    return from(isPiece(path) ? "default" : "no-cache").catch(() => from("reload"));
  }

  /** Stores the release that the server has now, or fails and changes no page. Undefined if it serves none. */
  update(): Promise<Release | undefined> {
    this.#updating ??= this.#update().finally(() => {
      this.#updating = undefined;
    });
    return this.#updating;
  }

  async #update(): Promise<Release | undefined> {
    const listing = await fetchWhole(this.#scope + LISTING, { cache: "no-cache" });
    if (listing.status === 404) return undefined;
    const release: Release = await listing.clone().json();
    const previous = await this.release();
    if (JSON.stringify(release) === JSON.stringify(previous)) return release;

    const keep = async (path: string) => {
      if (!isPiece(path) || !(await this.get(path)))
        await this.put(path, await this.fetchChecked(path, release.integrity[path]));
    };
    await Promise.all(release.essential.map(keep));
    const fetchPage = async (path: string): Promise<[string, Response]> => {
      const page = await this.fetchChecked(path, undefined);
      if (!(await isPageOf(release, page))) throw new Error(`${path} is of another release`);
      return [path, page];
    };
    const pages = await Promise.all(release.pages.map(fetchPage));
    if (await this.get("tesguino.js")) await keep("tesguino.js");
    for (const [path, page] of pages) await this.put(path, page);
    await this.put(LISTING, listing);
    // A tab that is still open may yet ask for a piece of the release before.
    await this.#prune({ ...previous?.integrity, ...release.integrity });
    return release;
  }

  async #prune(wanted: Release["integrity"]): Promise<void> {
    const cache = await caches.open(this.#name);
    for (const { url } of await cache.keys()) {
      const path = url.slice(this.#scope.length);
      if (isPiece(path) && !(path in wanted)) await cache.delete(url);
    }
  }
}
