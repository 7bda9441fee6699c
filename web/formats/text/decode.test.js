import { expect, test } from "vitest";
import { partsOf, refusalOf } from "../../../tests/support/reading.js";
import { decodingNote, ENCODINGS } from "./encodings.ts";

const read = async (bytes, encoding, name = "a.txt") => (await partsOf(name, bytes, { encoding }))[0];
const latin1 = (text) => Buffer.from(text, "latin1");
/** For an encoding of one byte a character. */
function encoded(text, encoding) {
  const characters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}

test("a stray byte in UTF-8 costs only itself, wherever it is, and its line is named", async () => {
  for (const lines of [1, 30_000]) {
    const sound = "El niño comió.\n".repeat(lines);
    const { text, decoding } = await read(Buffer.concat([Buffer.from(sound), latin1("it\x92s")]));
    expect(text).toBe(`${sound}it\ufffds`);
    expect(decodingNote("a.txt", decoding)).toBe(
      `“a.txt” was read as UTF-8. One byte, in line ${lines + 1}, did not fit and became \ufffd.`,
    );
  }
});

test("UTF-8 that is cut in the middle of a character keeps the rest", async () => {
  expect((await read(Buffer.from("El niño comió").subarray(0, -1))).text).toBe("El niño comi\ufffd");
  expect((await read(Buffer.from("猫が魚を食べる").subarray(0, -1))).decoding.repaired).toEqual({ bytes: 2, line: 1 });
});

test.each([
  ["windows-1252", "The ticket costs £5 today."],
  ["windows-1252", "He was naïve about the price of it."],
  ["windows-1250", "Zażółć gęślą jaźń, powiedział człowiek, który szedł przez łąkę z żoną."],
  ["windows-1254", "Işık yandığında çocuklar bahçede oynuyordu ve ağaçların gölgesi uzuyordu."],
  ["windows-1251", "Сова поёт ночью, а днём спит в старом дереве."],
])("%s is found, and reported: %s", async (encoding, text) => {
  expect(await read(encoded(text, encoding))).toMatchObject({ text, decoding: { encoding } });
});

test("ISO-2022-JP is found, and other escapes are left alone", async () => {
  expect(await read(latin1("\x1b$BG-$,5{$r?)$Y$k\x1b(B"))).toMatchObject({
    text: "猫が魚を食べる",
    decoding: { encoding: "ISO-2022-JP" },
  });
  expect((await read("\x1b[31mred")).decoding).toEqual({ encoding: "UTF-8" });
});

test("the user's choice overrules the guess, and a byte-order mark overrules both", async () => {
  expect((await read(latin1("£5"), "cp1250")).text).toBe("Ł5");
  expect((await read(Buffer.from("café", "utf16le"), "utf-16le")).text).toBe("café");
  expect(await refusalOf("a.txt", Buffer.from("café", "utf16le"))).toMatch(/UTF-16, choose that encoding/);
  expect(await read("\ufeffcafé", "KOI8-R")).toMatchObject({ text: "café", decoding: { encoding: "UTF-8" } });
  expect(await refusalOf("a.txt", "a", { encoding: "morse" })).toMatch(/cannot be read as “morse”/);
});

test("every listed encoding can be chosen", async () => {
  for (const encoding of Object.keys(ENCODINGS)) expect((await read("abcd", encoding)).decoding).toEqual({ encoding });
});

test("XML's own declaration is believed, unless the file is UTF-8", async () => {
  const xml = '<?xml version="1.0" encoding="ISO-8859-2"?><p>Łan</p>';
  expect((await read(encoded(xml, "ISO-8859-2"), undefined, "a.xml")).text).toBe("Łan");
  expect((await read(xml, undefined, "a.xml")).text).toBe("Łan");
});
