//! Turns a file's bytes into UTF-8, with Firefox's encoding detector.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use wasm_bindgen::prelude::*;

/// The detector is slow, so it reads this far past the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 18;

/// Gives nothing if the bytes are not text in any one encoding.
#[wasm_bindgen(js_name = toUtf8)]
pub fn to_utf8(bytes: &[u8]) -> Option<Vec<u8>> {
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    let (text, _, malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (!malformed && !text.contains('\0')).then(|| text.into_owned().into_bytes())
}
