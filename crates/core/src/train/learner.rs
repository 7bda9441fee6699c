use std::rc::Rc;

use super::Network;
use super::record::StepNumbers;
use super::rows::Rows;

/// What a step cost, before it changed anything.
pub struct Loss {
    pub total: f64,
    /// The predictions that the total is summed over.
    pub predictions: usize,
}

/// One model's parameters, its supply of examples, and its step.
pub trait Learner {
    /// Moves to the next example. Gives false if it only moved on in the text, so that callers can pause
    /// even where nothing is trained.
    fn draw(&mut self) -> bool;

    fn is_exhausted(&self) -> bool;

    /// The epochs, whole and part, before the current example.
    fn epoch(&self) -> f64;

    /// Takes a step on the current example, and gives about how many multiplications that took.
    fn learn(&mut self, rate: f32) -> usize;

    fn loss(&self) -> Loss;

    /// The input and output rows that the current example changes.
    fn touched(&self) -> (Vec<u32>, Vec<u32>);

    /// The numbers that the last step worked with.
    fn numbers(&self) -> StepNumbers;

    /// The input matrix and the output matrix.
    fn matrices(&self) -> [&Rows; 2];

    /// Writes a word's vector.
    fn vector(&self, word: usize, vector: &mut [f32]) {
        vector.copy_from_slice(self.matrices()[0].get(word));
    }

    /// How often each word has been trained on.
    fn visits(&self) -> &[u32];

    /// The probability of each word after `previous`, from a model of word order.
    fn next_word(&mut self, _previous: &[u32]) -> Option<Vec<f32>> {
        None
    }

    /// The weights as they are now, from a model that reads both ways.
    fn two_way_network(&self) -> Option<Rc<Network>> {
        None
    }

    fn boxed_clone(&self) -> Box<dyn Learner>;

    /// Everything that training has learned.
    fn parameters(&mut self) -> Vec<&mut Rows>;
}
