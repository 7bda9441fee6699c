//! Which documents and words a corpus keeps, and where its windows stop.

use super::breaks::Break;
use super::corpus::Segment;
use super::{Grouping, Groups, StopWords, Tokens};
use crate::pace::Effort;
use crate::ranking::descending;
use crate::{Error, Labels, Pace, Result, Task};

/// What a window stops at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boundary {
    /// Sentence ends, and line breaks unless they only wrap prose.
    Auto,
    Line,
    Sentence,
    Paragraph,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Documents {
    /// Files if there are several, else paragraphs if there are several, else lines.
    Auto,
    Lines,
    Paragraphs,
    Files,
}

impl Documents {
    pub fn resolve(self, tokens: &Tokens) -> Self {
        match self {
            Self::Auto if tokens.files.len() > 1 => Self::Files,
            Self::Auto if tokens.has_paragraphs => Self::Paragraphs,
            Self::Auto => Self::Lines,
            chosen => chosen,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    pub boundary: Boundary,
    pub documents: Documents,
    pub min_count: u32,
    pub stop_words: StopWords,
    /// The names of the documents to use; all of them if it names none that there is.
    pub keep_documents: Vec<String>,
    /// The same for groups, among those documents.
    pub keep_groups: Vec<String>,
    pub grouping: Grouping,
    /// Words past this rank count as too rare.
    pub most_words: Option<usize>,
    /// Rare words become [`UNKNOWN`] instead of going.
    pub keep_rare: bool,
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            boundary: Boundary::Auto,
            documents: Documents::Auto,
            min_count: 1,
            stop_words: StopWords::None,
            keep_documents: Vec::new(),
            keep_groups: Vec::new(),
            grouping: Grouping::default(),
            most_words: None,
            keep_rare: false,
        }
    }
}

impl Filter {
    pub fn keeps_every_document(&self) -> bool {
        self.keep_documents.is_empty() && self.keep_groups.is_empty()
    }

    fn starts_document(&self, after: Break) -> bool {
        match self.documents {
            Documents::Files => after.file,
            Documents::Paragraphs => after.paragraph,
            _ if self.boundary == Boundary::Line => after.line,
            _ => after.hard_line,
        }
    }

    fn stops_window(&self, after: Break) -> bool {
        match self.boundary {
            Boundary::Auto => after.sentence || after.hard_line,
            Boundary::Line => after.line,
            Boundary::Sentence => after.sentence,
            Boundary::Paragraph => after.paragraph,
        }
    }
}

/// The segments of the chosen documents, and those documents' names.
pub(super) async fn divide(tokens: &Tokens, filter: &Filter, pace: &Pace) -> (Vec<Segment>, Labels) {
    let mut segments = Vec::<Segment>::new();
    let mut names = Labels::default();
    let mut copies = Vec::new();
    let mut effort = Effort::default();
    let mut number = 0;
    for (index, span) in tokens.spans.iter().enumerate() {
        let new_document = filter.starts_document(span.after);
        if new_document {
            number = if span.after.file { 1 } else { number + 1 };
            let file = &tokens.files[span.file as usize].name;
            let prefix = if tokens.files.len() > 1 { format!("{file}, ") } else { String::new() };
            let name = match filter.documents {
                Documents::Files => file.clone(),
                Documents::Paragraphs => format!("{prefix}paragraph {number}"),
                _ => format!("{prefix}line {}", span.line),
            };
            add_distinct(&mut names, &mut copies, &name);
        }
        let range = tokens.tokens_of(index);
        match segments.last_mut() {
            Some(open) if !new_document && !filter.stops_window(span.after) => {
                open.tokens.end = range.end as u32
            }
            _ => segments.push(Segment {
                tokens: range.start as u32..range.end as u32,
                start: 0,
                document: names.len() as u32 - 1,
            }),
        }
        if effort.is_due(range.len()) {
            pace.report(Task::Filter, 0, tokens.stream.len()).await;
        }
    }
    let chosen: Labels =
        filter.keep_documents.iter().filter_map(|name| Some(names.get(names.find(name)?))).collect();
    narrow(&mut segments, &mut names, chosen);
    if !filter.keep_groups.is_empty() {
        let groups = Groups::new(tokens, &segments, &names, &filter.grouping);
        let kept: Vec<usize> = filter.keep_groups.iter().filter_map(|name| groups.names.find(name)).collect();
        let is_kept = |&at: &usize| groups.of_document[at].is_some_and(|own| kept.contains(&(own as usize)));
        let chosen = names.select(&(0..names.len()).filter(is_kept).collect::<Vec<_>>());
        narrow(&mut segments, &mut names, chosen);
    }
    (segments, names)
}

/// Keeps the chosen documents, if any are, and numbers them in that order.
fn narrow(segments: &mut Vec<Segment>, names: &mut Labels, chosen: Labels) {
    if chosen.is_empty() {
        return;
    }
    let numbers: Vec<Option<usize>> = names.iter().map(|name| chosen.id(name)).collect();
    segments.retain_mut(|segment| {
        numbers[segment.document as usize].map(|id| segment.document = id as u32).is_some()
    });
    *names = chosen;
}

/// Two files may have one name, but they are still two documents. `copies` has the last number given to each name.
fn add_distinct(names: &mut Labels, copies: &mut Vec<u32>, name: &str) {
    let next = names.len();
    copies.push(1);
    let first = names.intern(name);
    while names.len() == next {
        copies[first] += 1;
        names.intern(&format!("{name} ({})", copies[first]));
    }
}

/// The types that pass the filter, most frequent first, and those that are only too rare.
pub(super) fn vocabulary(
    tokens: &Tokens,
    counts: &[u32],
    filter: &Filter,
) -> Result<(Vec<usize>, Vec<usize>)> {
    let (types, stop_words) = (&tokens.types, filter.stop_words.folded(tokens));
    let stopped =
        |id: usize| !stop_words.is_empty() && stop_words.id(&tokens.reading.fold(types.get(id))).is_some();
    let wanted = (0..types.len()).filter(|&id| counts[id] > 0 && !stopped(id));
    let (frequent, mut rare): (Vec<usize>, Vec<usize>) =
        wanted.partition(|&id| counts[id] >= filter.min_count);
    if frequent.is_empty() {
        let too_rare = |highest| Error::AllTooRare { min_count: filter.min_count, highest };
        return Err(rare.iter().map(|&id| counts[id]).max().map_or(Error::AllStopWords, too_rare));
    }
    let order = descending(&frequent.iter().map(|&id| counts[id].into()).collect::<Vec<f64>>());
    let mut kept: Vec<usize> = order.into_iter().map(|at| frequent[at]).collect();
    rare.extend(kept.drain(filter.most_words.unwrap_or(usize::MAX).min(kept.len())..));
    Ok((kept, rare))
}
