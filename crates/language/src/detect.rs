//! whatlang's guess, kept only if the words bear it out. A wrong language would change the tokens, and none would not.

use std::collections::HashSet;
use std::sync::LazyLock;

use whatlang::{Info, Script};

use crate::stop_list;

/// Up to this many of a text's sentences are judged apart, and must mostly agree.
const SENTENCES: usize = 24;
/// Past this many words, a guess with no stop word to show for it is of a list of names or codes.
const FEW_WORDS: usize = 12;

/// whatlang's ISO 639-3 codes, each with its ISO 639-1 code.
const CODES: &str = "
    afr:af aka:ak amh:am ara:ar aze:az bel:be ben:bn bul:bg cat:ca ces:cs cmn:zh cym:cy dan:da deu:de ell:el
    eng:en epo:eo est:et fin:fi fra:fr guj:gu heb:he hin:hi hrv:hr hun:hu hye:hy ind:id ita:it jav:jv jpn:ja
    kan:kn kat:ka khm:km kor:ko lat:la lav:lv lit:lt mal:ml mar:mr mkd:mk mya:my nep:ne nld:nl nob:no ori:or
    pan:pa pes:fa pol:pl por:pt ron:ro rus:ru sin:si slk:sk slv:sl sna:sn spa:es srp:sr swe:sv tam:ta tel:te
    tgl:tl tha:th tuk:tk tur:tr ukr:uk urd:ur uzb:uz vie:vi yid:yi zul:zu
";

type List = HashSet<&'static str>;

static STOP_LISTS: LazyLock<Vec<(&str, List)>> = LazyLock::new(|| {
    let codes = stop_words::available_languages().iter().filter(|code| code.len() == 2);
    codes.map(|&code| (code, stop_list(code).iter().copied().collect())).collect()
});

/// Nothing for a text that is too short or too mixed to tell.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn detect(text: &str) -> Option<String> {
    let guess = whatlang::detect(text)?;
    let code = match CODES.split_whitespace().find_map(|pair| pair.strip_prefix(guess.lang().code()))? {
        // Azerbaijani hardly has a sentence without its schwa.
        ":az" if !text.contains('ə') => "tr",
        colon_and_code => &colon_and_code[1..],
    };
    (is_borne_out(&guess, code, text) && sentences_agree(&guess, text)).then(|| code.into())
}

fn is_borne_out(guess: &Info, code: &str, text: &str) -> bool {
    let is_shared_script = matches!(guess.script(), Script::Latin | Script::Cyrillic);
    if guess.is_reliable() && !is_shared_script {
        return true;
    }
    let lower = text.to_lowercase().replace('’', "'");
    let separates = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "«»“”„—…¿¡،।".contains(c);
    let words: Vec<&str> = lower.split(separates).filter(|word| !word.is_empty()).collect();
    let hits = |list: &List| words.iter().filter(|word| word.len() > 1 && list.contains(*word)).count();
    let own = STOP_LISTS.iter().find(|list| list.0 == code).map(|list| hits(&list.1));
    let mut others = STOP_LISTS.iter().filter(|list| list.0 != code);
    if guess.is_reliable() {
        let Some(own) = own else { return words.len() >= FEW_WORDS };
        let is_prose = 50 * own >= words.len() || (words.len() < FEW_WORDS && !text.is_ascii());
        // The detector takes a language that it lacks for a neighbour: Galician for Portuguese.
        let is_lacked = |code: &str| !CODES.split_whitespace().any(|pair| &pair[4..] == code);
        let is_rival = |code: &str| code == "en" || (is_lacked(code) && words.len() >= FEW_WORDS);
        return is_prose && !others.any(|(code, list)| is_rival(code) && hits(list) > own);
    }
    // A guess that is unsure needs a mark that few languages have, or more stop words than any other has.
    let is_elided = |word: &&str| ["l'", "d'", "qu'"].iter().any(|short| word.starts_with(short));
    let is_marked = match code {
        "tr" | "az" => text.contains('ı'),
        "fr" | "it" | "ca" => lower.split_whitespace().filter(is_elided).count() >= 2,
        _ => false,
    };
    is_marked
        || own.is_some_and(|own| own >= 2 && 5 * own >= words.len() && others.all(|list| hits(&list.1) < own))
}

fn sentences_agree(guess: &Info, text: &str) -> bool {
    let sentences: Vec<&str> = text.split(['\n', '.', '。']).filter(|sentence| sentence.len() > 20).collect();
    // An odd step meets both languages where they take turns.
    let judged = sentences.iter().step_by(sentences.len().div_ceil(SENTENCES) | 1);
    let (mut agreeing, mut others) = (0, 0);
    for (sentence, found) in judged.filter_map(|sentence| Some((sentence, whatlang::detect(sentence)?))) {
        if found.lang() == guess.lang() {
            agreeing += sentence.len();
        } else if found.confidence() > 0.5 {
            others += sentence.len();
        }
    }
    agreeing >= 2 * others
}
