// Every view, in the order of the playground. Adding one takes a folder and a line here.

import { manifest as analogy } from "./analogy/manifest.ts";
import { manifest as bias } from "./bias/manifest.ts";
import { manifest as change } from "./change/manifest.ts";
import { manifest as compare } from "./compare/manifest.ts";
import { manifest as compress } from "./compress/manifest.ts";
import { manifest as contextual } from "./contextual/manifest.ts";
import { manifest as count } from "./count/manifest.ts";
import { manifest as evaluate } from "./evaluate/manifest.ts";
import { manifest as guess } from "./guess/manifest.ts";
import type { Manifest } from "./manifest.ts";
import { manifest as map } from "./map/manifest.ts";
import { manifest as overview } from "./overview/manifest.ts";
import { manifest as practice } from "./practice/manifest.ts";
import { manifest as predict } from "./predict/manifest.ts";
import { manifest as search } from "./search/manifest.ts";
import { manifest as senses } from "./senses/manifest.ts";
import { manifest as subwords } from "./subwords/manifest.ts";
import { manifest as text } from "./text/manifest.ts";
import { manifest as weight } from "./weight/manifest.ts";

export const MANIFESTS: Manifest[] = [
  overview,
  text,
  count,
  weight,
  compress,
  predict,
  compare,
  evaluate,
  guess,
  map,
  analogy,
  search,
  subwords,
  bias,
  senses,
  contextual,
  change,
  practice,
];
