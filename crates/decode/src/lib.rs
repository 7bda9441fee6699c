//! Turns a file's bytes into UTF-8, with Firefox's decoders and its encoding detector.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8};
use wasm_bindgen::prelude::*;

/// The detector is slow, so it reads this far past the first byte that is not plain ASCII.
const SAMPLE_BYTES: usize = 1 << 18;
const ESCAPE: u8 = 0x1b;

#[wasm_bindgen]
pub struct Decoded {
    text: Vec<u8>,
    encoding: &'static Encoding,
    /// How many bytes meant nothing in the encoding. U+FFFD stands in their place.
    pub repaired: usize,
    /// The line of the first of those, from 1.
    pub line: usize,
}

#[wasm_bindgen]
impl Decoded {
    #[wasm_bindgen(getter)]
    pub fn encoding(&self) -> String {
        self.encoding.name().into()
    }

    /// Gives nothing if the bytes were not text.
    #[wasm_bindgen(js_name = intoText)]
    pub fn into_text(self) -> Option<Vec<u8>> {
        (!self.text.contains(&0)).then_some(self.text)
    }
}

/// A byte-order mark decides, then the user's choice, then UTF-8, then what the file declares, then the detector.
/// `country` is the detector's hint, as two small letters.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], chosen: &str, declared: &str, country: &str) -> Decoded {
    if let Some((marked, length)) = Encoding::for_bom(bytes) {
        return decode_as(marked, &bytes[length..]);
    }
    let named = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    let encoding = named(chosen)
        .or_else(|| is_mostly_utf8(bytes).then_some(UTF_8))
        .or_else(|| named(declared).filter(|declared| declared.output_encoding() != UTF_8))
        .unwrap_or_else(|| detect(bytes, country));
    decode_as(encoding, bytes)
}

/// For the words of a file of vectors. Gives nothing if the bytes are not text in any one encoding.
#[wasm_bindgen(js_name = toUtf8)]
pub fn to_utf8(bytes: &[u8]) -> Option<Vec<u8>> {
    Some(decode(bytes, "", "", "")).filter(|decoded| decoded.repaired == 0)?.into_text()
}

/// One stray byte rules UTF-8 out for the detector, which would then garble every sound character.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        // ISO-2022-JP is ASCII with escapes.
        return !(bytes.is_ascii() && bytes.contains(&ESCAPE));
    }
    let (mut sound, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        stray += usize::from(!chunk.invalid().is_empty());
    }
    sound >= stray
}

fn detect(bytes: &[u8], country: &str) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::iso_2022_jp_ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(sample, sample.len() == bytes.len());
    // A hint rules out the encodings of neighbouring countries, so it is for texts with too few letters to go by.
    let letters = sample.iter().filter(|&&byte| byte >= 0xc0).count();
    let needs_hint = letters <= 3.max(sample.len() / 200);
    let is_country = matches!(country.as_bytes(), [b'a'..=b'z', b'a'..=b'z']);
    detector.guess((needs_hint && is_country).then_some(country.as_bytes()), Utf8Detection::Allow)
}

fn decode_as(encoding: &'static Encoding, mut bytes: &[u8]) -> Decoded {
    let mut decoded = Decoded { text: Vec::with_capacity(bytes.len()), encoding, repaired: 0, line: 0 };
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut buffer = vec![0; 1 << 16];
    loop {
        let (result, read, written) = decoder.decode_to_utf8_without_replacement(bytes, &mut buffer, true);
        decoded.text.extend_from_slice(&buffer[..written]);
        bytes = &bytes[read..];
        match result {
            DecoderResult::InputEmpty => return decoded,
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(length, _) => {
                if decoded.repaired == 0 {
                    decoded.line = 1 + decoded.text.iter().filter(|&&byte| byte == b'\n').count();
                }
                decoded.repaired += usize::from(length);
                decoded.text.extend_from_slice("\u{fffd}".as_bytes());
            }
        }
    }
}
