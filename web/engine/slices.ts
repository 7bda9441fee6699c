/** A string in parts of about this length, none of which cuts a character in two. */
export function* slices(text: string, length: number): Generator<string> {
  for (let at = 0, end = 0; at < text.length; at = end) {
    end = at + length + Number((text.codePointAt(at + length - 1) ?? 0) > 0xffff);
    yield text.slice(at, end);
  }
}
