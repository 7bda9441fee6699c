//! Who an answer is for.

use serde::Deserialize;
use tesguino_core::Error;

use crate::settings::table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// Sees settings by their labels, and is never shown a model that diverged.
    #[default]
    Person,
    /// Knows settings by their names, and learns of divergence from the model's notes.
    Program,
}

impl Audience {
    /// Messages give a setting's name in brackets after its label.
    pub fn word(self, error: Error) -> Error {
        if self == Self::Program {
            return error;
        }
        let without = |message: String, name: &str| message.replace(&format!(" ({name})"), "");
        Error::Reworded(error.code(), table().iter().map(|spec| spec.name).fold(error.to_string(), without))
    }
}
