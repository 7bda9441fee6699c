//! Where a concordance's lines fall: along the text, and among its documents and groups.

use serde::Serialize;

use super::Concordance;
use crate::ranking::top;
use crate::text::{Corpus, Groups};

const MOST_STRETCHES: usize = 100;
/// More edges than this could not be told apart in a picture.
const MOST_EDGES: usize = 60;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Dispersion {
    /// What was searched: the chosen documents, or the one that the search is narrowed to.
    pub whole: LineShare,
    /// That text in parts of equal length, each named by the document that it starts in.
    pub stretches: Vec<LineShare>,
    /// Each document in text order, if there are few.
    pub in_order: Vec<LineShare>,
    /// Those with the most lines.
    pub leading: Vec<LineShare>,
    /// Each group that has some of the text.
    pub groups: Vec<LineShare>,
    pub documents: usize,
    pub documents_with_lines: usize,
    /// The search with its first wildcard filled in by each word that it stood for, commonest first.
    pub fillings: Vec<LineShare>,
    pub distinct_fillings: usize,
}

/// Some of the lines, and the amount of text that they are in.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LineShare {
    pub name: String,
    pub lines: usize,
    pub tokens: usize,
    pub per_thousand: f64,
}

impl LineShare {
    fn new(name: &str, lines: usize, tokens: usize) -> Self {
        Self { name: name.into(), lines, tokens, per_thousand: 1000.0 * lines as f64 / tokens as f64 }
    }
}

impl Concordance {
    /// `count` is how many documents and fillings to list.
    pub fn dispersion(&self, corpus: &Corpus, groups: &Groups, count: usize) -> Dispersion {
        let tokens: usize = self.scope.clone().map(|segment| corpus.tokens_of(segment).len()).sum();
        let parts = tokens.min(MOST_STRETCHES);
        let edge = |part: usize| (part as u64 * tokens as u64 / parts as u64) as usize;
        let before = |token: usize| self.starts.partition_point(|&start| (start as usize) < token);
        let mut lines = vec![0.0; corpus.documents.len()];
        let mut sizes = vec![0; corpus.documents.len()];
        let mut documents = Vec::new();
        // The document that each stretch starts in, and the number of its first line.
        let mut firsts = Vec::new();
        let (mut passed, mut line, mut next_edge) = (0, 0, 0);
        for segment in self.scope.clone() {
            let (all, document) = (corpus.tokens_of(segment), corpus.segments[segment].document as usize);
            if sizes[document] == 0 {
                documents.push(document);
            }
            while next_edge < passed + all.len() {
                firsts.push((document, before(all.start + next_edge - passed)));
                next_edge = edge(firsts.len());
            }
            let here = self.starts[line..].iter().take_while(|&&start| (start as usize) < all.end).count();
            line += here;
            passed += all.len();
            lines[document] += here as f64;
            sizes[document] += all.len();
        }
        let stretch = |(at, &(document, first)): (usize, &(usize, usize))| {
            let end = firsts.get(at + 1).map_or(self.len(), |next| next.1);
            LineShare::new(corpus.documents.get(document), end - first, edge(at + 1) - edge(at))
        };
        let share = |&id: &usize| LineShare::new(corpus.documents.get(id), lines[id] as usize, sizes[id]);
        let few = if documents.len() <= MOST_EDGES { &documents[..] } else { &[] };
        let (leading, documents_with_lines) = commonest(&lines, count);
        let (fillings, distinct_fillings) = self.fillings(corpus, count, tokens);
        Dispersion {
            whole: LineShare::new("", self.len(), tokens),
            stretches: firsts.iter().enumerate().map(stretch).collect(),
            in_order: few.iter().map(share).collect(),
            leading: leading.iter().map(share).collect(),
            groups: by_group(groups, &lines, &sizes),
            documents: documents.len(),
            documents_with_lines,
            fillings,
            distinct_fillings,
        }
    }

    fn fillings(&self, corpus: &Corpus, count: usize, tokens: usize) -> (Vec<LineShare>, usize) {
        let (words, types) = (&self.pattern.words, &corpus.tokens.types);
        let Some(place) = words.iter().position(|word| word.is_wild) else { return (Vec::new(), 0) };
        let mut lines = vec![0.0; types.len()];
        self.starts
            .iter()
            .for_each(|&start| lines[corpus.tokens.stream[start as usize + place] as usize] += 1.0);
        let (ids, distinct) = commonest(&lines, count);
        let filled = |&id: &usize| {
            let mut phrase: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
            phrase[place] = types.get(id);
            LineShare::new(&phrase.join(" "), lines[id] as usize, tokens)
        };
        (ids.iter().map(filled).collect(), distinct)
    }
}

fn by_group(groups: &Groups, lines: &[f64], sizes: &[usize]) -> Vec<LineShare> {
    let mut sums = vec![[0; 2]; groups.names.len()];
    for (document, group) in groups.of_document.iter().enumerate() {
        if let Some(group) = *group {
            let sum = &mut sums[group as usize];
            *sum = [sum[0] + lines[document] as usize, sum[1] + sizes[document]];
        }
    }
    let mut shares = Vec::new();
    for (group, &[lines, tokens]) in sums.iter().enumerate().filter(|(_, sum)| sum[1] > 0) {
        shares.push(LineShare::new(groups.names.get(group), lines, tokens));
    }
    shares
}

/// Up to `count` of those that have any lines, and how many have.
fn commonest(lines: &[f64], count: usize) -> (Vec<usize>, usize) {
    let some = lines.iter().filter(|&&lines| lines > 0.0).count();
    (top(lines.iter().copied(), count.min(some)), some)
}
