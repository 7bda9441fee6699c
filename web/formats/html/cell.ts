// A cell is prose that may have picked up some markup. An HTML parser would swallow the rest of `a <b`, so only
// whole tags of real elements go.
import { decodeHTMLStrict } from "entities/decode";

const INLINE = "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|q|s|small|span|strike|strong|tt|u|wbr";
const APART = "img|sub|sup|td|th|iframe|video|audio|source";
const BLOCK =
  "article|blockquote|body|br|center|dd|div|dl|dt|figcaption|figure|h[1-6]|hr|html|li|ol|p|pre|section|table|tbody|thead|tr|ul";
const ATTRIBUTES = String.raw`(?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)){0,30}`;
const TAG = new RegExp(String.raw`</?(?:(${INLINE})|(${APART})|${BLOCK})${ATTRIBUTES}\s*/?>`, "gi");
const UNSEEN = /<!--[^<]*?-->|<(script|style)\b[^<>]*>[^<]*<\/\1>/gi;
const MARKDOWN_LINK = /\[([^[\]]*)\]\(https?:[^\s()[\]]*\)/g;
/** It leaves the punctuation after it, and ends where Chinese, Japanese or Korean begins. */
const LINK =
  /\b(?:https?:\/\/|www\.|pic\.twitter\.com\/)[^\s<>"\u3000-\ud7af\uff00-\uffef]*[\p{L}\p{N}/=_-](?<![\u3000-\ud7af\uff00-\uffef])/giu;
const MAY_HAVE_MARKUP = /[<&]|:\/\/|www\.|pic\.twitter/i;

const withoutTags = (text: string) =>
  text.replace(UNSEEN, "").replace(TAG, (_, inline, apart) => (inline ? "" : apart ? " " : "\n"));

export const withoutLinks = (text: string): string => text.replace(MARKDOWN_LINK, "$1").replace(LINK, "");

/** A cell's text without its entities, tags and links. `a < b`, `<3` and `AT&T` stay as they are. */
export function plainCell(cell: string): string {
  if (!MAY_HAVE_MARKUP.test(cell)) return cell;
  // Exports often escape their markup once more.
  const unescaped = (text: string) => decodeHTMLStrict(withoutTags(text));
  return withoutLinks(unescaped(unescaped(cell)));
}
