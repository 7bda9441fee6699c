// A view's code. The overview and the six stages are in the main script, and the others load when they are first shown.
import { notLoaded } from "../engine/errors.ts";
import type { View } from "./manifest.ts";

const CORE = import.meta.glob<View>("./{overview,text,count,weight,compress,predict,compare}/view.ts", { eager: true });
const OTHERS = import.meta.glob<View>([
  "./*/view.ts",
  "!./{overview,text,count,weight,compress,predict,compare}/view.ts",
]);

const pathOf = (id: string) => `./${id}/view.ts`;
const loaded: Map<string, View> = import.meta.hot?.data.loaded ?? new Map();
for (const [path, view] of Object.entries(CORE)) loaded.set(path, view);

export function loadedView(id: string): View | undefined {
  return loaded.get(pathOf(id));
}

export async function loadView(id: string): Promise<View> {
  const view = await (OTHERS[pathOf(id)] as () => Promise<View>)().catch(notLoaded);
  loaded.set(pathOf(id), view);
  return view;
}

// While serving, an edited view takes the old one's place in every widget, with no reload.
if (import.meta.hot) {
  import.meta.hot.data.loaded = loaded;
  import.meta.hot.accept();
  const again = Object.entries(OTHERS).filter(([path]) => loaded.has(path));
  Promise.all(again.map(async ([path, load]) => loaded.set(path, await load()))).then(() => {
    for (const widget of globalThis.document?.querySelectorAll("tesguino-widget") ?? [])
      (widget as unknown as { requestUpdate(): void }).requestUpdate();
  });
}
