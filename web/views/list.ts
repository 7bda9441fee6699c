// Every view. Adding one takes a folder and a line here.
import { asTesguinoError, notLoaded, TesguinoError } from "../engine/errors.ts";
import type { Summary } from "../generated/engine/engine.js";
import type { Settings } from "../generated/tables.ts";
import { optionLabel } from "../ui/controls.ts";
import { counted } from "../ui/format.ts";
import type { View } from "../ui/view.ts";
import * as compare from "./compare/view.ts";
import * as compress from "./compress/view.ts";
import * as count from "./count/view.ts";
import * as predict from "./predict/view.ts";
import { modelOf } from "./shared/models.ts";
import * as text from "./text/view.ts";
import * as weight from "./weight/view.ts";

export interface Listed {
  id: string;
  label: string;
  /** The main setting, shown under the label in the playground. */
  caption(settings: Settings, summary: Summary): string;
  /** Not one of the numbered stages. */
  isFurther?: boolean;
  /** A view that is not in the main script loads from its folder's piece.ts. */
  view?: View | TesguinoError;
  loading?: Promise<void>;
}

const LOADERS = import.meta.glob<View>(["./*/view.ts", "!./{text,count,weight,compress,predict,compare}/*"]);

const further = (id: string, label: string, caption: string): Listed => ({
  id,
  label,
  caption: () => caption,
  isFurther: true,
});

export const VIEWS: Listed[] = [
  {
    id: "text",
    label: "Text",
    caption: (_, { text, vectors, vocabulary }) =>
      text
        ? counted(text.tokens, "word")
        : vectors
          ? counted(vocabulary, "vector")
          : `a table of ${counted(vocabulary, "word")}`,
    view: text,
  },
  {
    id: "count",
    label: "Count",
    caption: ({ context, window }, { text }) =>
      !text ? "as given" : context === "window" ? `window ±${window}` : "by document",
    view: count,
  },
  {
    id: "weight",
    label: "Weight",
    caption: ({ weight }) => (weight === "count" ? "raw counts" : optionLabel(weight)),
    view: weight,
  },
  {
    id: "compress",
    label: "Compress",
    caption: ({ dimensions }, { vocabulary }) =>
      dimensions < vocabulary ? `SVD, ${counted(dimensions, "dimension")}` : "SVD",
    view: compress,
  },
  {
    id: "predict",
    label: "Predict",
    caption: (settings) => modelOf(settings).label.replace(/^(Skip|Lang)/, (start) => start.toLowerCase()),
    view: predict,
  },
  {
    id: "compare",
    label: "Compare",
    caption: ({ measure }) => optionLabel(measure).replace("Cosine", "cosine"),
    view: compare,
  },
  { id: "evaluate", label: "Evaluate", caption: () => "against people" },
  further("guess", "Guess", "an unknown word"),
  further("map", "Map", "the whole space"),
  further("analogy", "Analogy", "king − man + woman"),
  further("search", "Search", "documents and passages"),
  further("subwords", "Subwords", "words from their pieces"),
  further("bias", "Bias", "what else was learned"),
  further("senses", "Senses", "one word, several meanings"),
  further("contextual", "In context", "a real transformer"),
  further("change", "Change", "meaning over time"),
  further("practice", "Practice", "exercises and worksheets"),
];

/** The view, or undefined until it has loaded and `loaded` has been called. */
export function findView(id: string | undefined, loaded: () => void): View | undefined {
  const listed = VIEWS.find((view) => view.id === (id ?? "text"));
  if (!listed) {
    throw new TesguinoError(
      "bad-view",
      `There is no view “${id}”. Use one of ${VIEWS.map((view) => view.id).join(", ")}.`,
    );
  }
  if (listed.view instanceof TesguinoError) throw listed.view;
  if (listed.view) return listed.view;
  const keep = (view: View | TesguinoError) => {
    listed.view = view;
  };
  listed.loading ??= (LOADERS[`./${listed.id}/view.ts`] as () => Promise<View>)()
    .catch(notLoaded)
    .then(keep, (error) => keep(asTesguinoError(error)));
  listed.loading.then(loaded);
  return undefined;
}

/** Lets views that failed to load be tried again. */
export function forgetFailedViews(): void {
  for (const listed of VIEWS) {
    if (listed.view instanceof TesguinoError) [listed.view, listed.loading] = [undefined, undefined];
  }
}
