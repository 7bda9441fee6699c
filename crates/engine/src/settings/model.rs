//! The `model` setting. Its trained values come from the list in `tesguino_core::train`.

use std::sync::LazyLock;

use tesguino_core::train::Architecture;

use super::field::{Field, Kind, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Sparse,
    Svd,
    Trained(&'static Architecture),
    /// The vectors of a source that is a file of them.
    Imported,
}

impl Model {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Sparse, Self::Svd]
            .into_iter()
            .chain(Architecture::all().map(Self::Trained))
            .chain([Self::Imported])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Sparse => "sparse",
            Self::Svd => "svd",
            Self::Trained(architecture) => architecture.name,
            Self::Imported => "imported",
        }
    }

    pub fn architecture(self) -> Option<&'static Architecture> {
        match self {
            Self::Trained(architecture) => Some(architecture),
            Self::Sparse | Self::Svd | Self::Imported => None,
        }
    }

    /// The settings of training have values under any model, since a view may train beside a counted one.
    pub fn architecture_or_usual(self) -> &'static Architecture {
        self.architecture().unwrap_or_else(Architecture::usual)
    }

    pub fn is_trained(self) -> bool {
        self.architecture().is_some()
    }
}

impl Field for Model {
    fn kind(_: f64, _: f64) -> Kind {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| Model::all().map(Model::name).collect());
        Kind::Choice { options: &NAMES }
    }

    fn read(value: &Value) -> Option<Self> {
        let Value::Text(name) = value else { return None };
        Self::all().find(|model| model.name() == name)
    }

    fn write(&self) -> Value {
        Value::Text(self.name().into())
    }
}
