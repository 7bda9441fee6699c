use super::Tokens;
use crate::Labels;
use crate::labels::Speller;
use crate::normalise::normalise;

#[derive(Clone, Debug, PartialEq)]
pub enum StopWords {
    None,
    English,
    /// The list of the text's language.
    Language,
    List(Vec<String>),
}

impl StopWords {
    pub(super) fn english() -> Labels {
        ENGLISH.split_whitespace().collect()
    }

    /// The words in lower case, as `tokens` counts them.
    pub(super) fn folded(&self, tokens: &Tokens) -> Labels {
        match (self, &tokens.lexicon) {
            (Self::None, _) => Labels::default(),
            (Self::Language, Some(lexicon)) => lexicon.function_words.clone(),
            (Self::English | Self::Language, _) => Self::english(),
            (Self::List(words), lexicon) => {
                let mut folded = Labels::default();
                for word in words.iter().map(|word| word.trim()) {
                    let spelt = tokens.reading.fold(word);
                    folded.intern(&spelt);
                    // Published lists give the l of l'eau without its apostrophe.
                    if !tokens.reading.is_by_unicode() && !tokens.reading.at_spaces {
                        folded.intern(&(spelt + "'"));
                    }
                    if let Some(lexicon) = lexicon.as_ref().filter(|_| !word.contains(['\'', '’'])) {
                        folded.intern(&tokens.reading.fold(&lexicon.counted_as(word)));
                    }
                }
                folded
            }
        }
    }
}

/// Whether `word` is English grammar rather than content.
pub fn is_function_word(word: &str) -> bool {
    thread_local!(static FUNCTION_WORDS: Labels = StopWords::english());
    FUNCTION_WORDS.with(|words| words.id(&normalise(word, true)).is_some())
}

/// Whether `word` is grammar in the language of `vocabulary`, and so makes a dull example.
pub fn is_function_word_in(vocabulary: &Labels, word: &str) -> bool {
    vocabulary
        .speller
        .as_ref()
        .map_or_else(|| is_function_word(word), |speller| speller.is_function_word(word))
}

/// A line each for determiners, pronouns, question words, auxiliaries, contractions, prepositions,
/// conjunctions and adverbs.
const ENGLISH: &str = "
    a an the this that these those each every either neither both all any some no other another such more most
    few many much own same
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her
    hers herself it its itself they them their theirs themselves
    who whom whose which what when where why how
    am is are was were be been being have has had having do does did doing can cannot could may might must
    shall should will would
    i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's
    they're they've they'd they'll that's there's what's let's isn't aren't wasn't weren't hasn't haven't hadn't
    don't doesn't didn't can't couldn't shouldn't won't wouldn't
    about above after against among at before below between by down during for from in into of off on onto out
    over through to under until up upon with within without
    and as because but if nor or since so than though although whether while yet
    again also here just not now only then there too very
";
