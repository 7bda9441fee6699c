// Writes stills as a .pptx. Lengths are in points, on a slide of 960 × 540.
import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import PptxGenJS from "pptxgenjs";
import { forXml } from "../slide/escape.ts";
import { asPlainText } from "./linear-formula.ts";
import {
  addPicture,
  addProse,
  type Box,
  type Formulas,
  heightOf,
  inInches,
  isAllText,
  largestType,
} from "./powerpoint-text.ts";
import { COLOURS, isOpening, type Picture, type Still } from "./still.ts";

const TYPE = { title: 30, opening: 44, body: 26, question: 20, foot: 12 };
const BOXES = {
  title: { x: 24, y: 8, w: 912, h: 50 },
  body: { x: 24, y: 88, w: 912, h: 420 },
  picture: { x: 0, y: 62, w: 960, h: 454 },
  pictureOverQuestion: { x: 0, y: 62, w: 960, h: 354 },
  asked: { x: 24, y: 422, w: 590, h: 96 },
  choices: { x: 640, y: 422, w: 296, h: 96 },
  link: { x: 24, y: 516, w: 400, h: 20 },
  number: { x: 876, y: 514, w: 60, h: 22 },
  opening: { x: 60, y: 110, w: 840, h: 160 },
  subtitle: { x: 60, y: 285, w: 840, h: 200 },
};

const LAYOUTS = {
  "Title only": { title: BOXES.title },
  "Title and text": { title: BOXES.title, body: BOXES.body },
  "Title slide": { title: BOXES.opening, body: BOXES.subtitle },
};

function defineLayouts(pptx: PptxGenJS): void {
  for (const [name, boxes] of Object.entries(LAYOUTS)) {
    const looks = {
      title: { fontSize: name === "Title slide" ? TYPE.opening : TYPE.title, bold: true, valign: "bottom" },
      body: { fontSize: TYPE.body, valign: "top" },
    } as const;
    const objects = (Object.entries(boxes) as ["title" | "body", Box][]).map(([type, box]) => ({
      placeholder: {
        options: { name: type, type, ...inInches(box), ...looks[type], align: "left" as const, margin: 0 },
        text: type === "title" ? "Title" : "Text",
      },
    }));
    pptx.defineSlideMaster({
      title: name,
      background: { color: COLOURS.paper },
      objects,
      slideNumber: { ...inInches(BOXES.number), fontSize: TYPE.foot, color: COLOURS.muted, align: "right" },
    });
  }
}

function fitted({ width, height }: Picture, box: Box): Box {
  const scale = Math.min(box.w / width, box.h / height);
  return { x: box.x + (box.w - scale * width) / 2, y: box.y, w: scale * width, h: scale * height };
}

function addStill(pptx: PptxGenJS, still: Still, formulas: Formulas): void {
  const { picture, question, link } = still;
  const { asked = [], choices = [], because = [] } = question ?? {};
  const body = picture ? [] : [...still.body, ...asked, ...choices, ...because];
  const isText = body.length > 0 && isAllText(body, formulas);
  const layout = isOpening(still) ? "Title slide" : isText ? "Title and text" : "Title only";
  const slide = pptx.addSlide({ masterName: layout });

  const title = forXml(still.title).replace(/\s+/g, " ");
  const { w, h } = LAYOUTS[layout].title;
  // Bold type is about a sixth wider.
  const fits = (size: number) => heightOf([{ text: title }], w / 1.17, size) <= h;
  const fontSize = largestType(isOpening(still) ? TYPE.opening : TYPE.title, fits);
  slide.addText([{ text: title, options: { fontSize } }], { placeholder: "title" });

  const box = isOpening(still) ? BOXES.subtitle : BOXES.body;
  addProse(slide, body, { box, most: TYPE.body, formulas, placeholder: isText ? "body" : undefined });
  if (picture) {
    addPicture(slide, picture, fitted(picture, question ? BOXES.pictureOverQuestion : BOXES.picture));
    addProse(slide, [...asked, ...because], { box: BOXES.asked, most: TYPE.question, formulas });
    addProse(slide, choices, { box: BOXES.choices, most: TYPE.question, formulas });
  }
  if (link) {
    const text = [{ text: link.label, options: { hyperlink: { url: link.href } } }];
    slide.addText(text, { ...inInches(BOXES.link), fontSize: TYPE.foot, margin: 0 });
  }
  slide.addNotes(forXml(asPlainText(still.notes)));
}

/** Puts right what PptxGenJS writes against the schema, or against a user who will change the theme. */
function mended(path: string, xml: string): string {
  if (path === "[Content_Types].xml") return xml.replace(/<Override [^>]*slideMaster(?!1\.)\d+\.xml[^>]*>/g, "");
  if (path.startsWith("ppt/notesSlides/")) {
    return xml.replace(/<a:t>[^<]*<\/a:t>/g, (text) => text.replace(/\r?\n/g, "</a:t></a:r></a:p><a:p><a:r><a:t>"));
  }
  let shapes = 0;
  return (
    xml
      // A paragraph's properties come once, not before each run.
      .replace(/(?<!<a:p>)<a:pPr[^>]*(?<!\/)>.*?<\/a:pPr>/g, "")
      .replaceAll('<a:solidFill><a:srgbClr val="000000"/></a:solidFill>', "")
      .replace(/(<p:ph)\s+idx="\d+"(?=\s+type="title")/g, "$1")
      .replace(/(<a:pPr rtl="1"\s+algn=)"l"/g, '$1"r"')
      .replace(/<p:cNvPr id="\d+"/g, () => `<p:cNvPr id="${++shapes}"`)
  );
}

/** `formulas` has pictures of displayed formulas. Any other is written on one line. */
export async function pptxOf(title: string, stills: Still[], formulas: Formulas): Promise<Uint8Array<ArrayBuffer>> {
  const pptx = new PptxGenJS();
  Object.assign(pptx, { layout: "LAYOUT_WIDE", title: forXml(title), author: "", company: "", subject: "" });
  pptx.theme = { headFontFace: "Georgia", bodyFontFace: "Arial" };
  defineLayouts(pptx);
  for (const still of stills) addStill(pptx, still, formulas);
  const written = unzipSync(new Uint8Array((await pptx.write({ outputType: "arraybuffer" })) as ArrayBuffer));
  const files: Zippable = {};
  for (const [path, bytes] of Object.entries(written)) {
    if (/^(\[Content_Types\]|ppt\/(slides|slideLayouts|notesSlides)\/\w+)\.xml$/.test(path))
      files[path] = strToU8(mended(path, strFromU8(bytes)));
    else if (!path.endsWith("/")) files[path] = [bytes, { level: path.endsWith(".png") ? 0 : 6 }];
  }
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
