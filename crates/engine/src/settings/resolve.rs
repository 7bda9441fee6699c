//! Checks what a caller chose, and fills in the rest.

use tesguino_core::{Error, Result};

use super::field::Field;
use super::{ContextKind, Given, Kind, Model, Scale, Settings, Weight, table};

impl Settings {
    /// The given settings, with defaults that fit a source of this scale for the rest.
    pub fn resolve(given: &Given, scale: Scale) -> Result<Self> {
        let chosen = Self::plain().with(given)?;
        let mut settings = Self::fitted(scale, &chosen).with(given)?;
        if settings.weight == Weight::TfIdf {
            settings.context = ContextKind::Document;
        }
        settings.max_gram = settings.max_gram.max(settings.min_gram);
        Ok(settings)
    }

    fn with(mut self, given: &Given) -> Result<Self> {
        let table = table();
        for (name, value) in given {
            let Some(spec) = table.iter().find(|spec| spec.name == name) else {
                let names: Vec<&str> = table.iter().map(|spec| spec.name).collect();
                return Err(Error::Setting(format!(
                    "There is no setting “{name}”. Use one of {}.",
                    names.join(", ")
                )));
            };
            let in_range = match spec.values {
                // A file of vectors decides this itself, and its resolved settings must be accepted back.
                _ if name == "dimensions" && given.get("model") == Some(&Model::Imported.write()) => true,
                Kind::Number { min, max, .. } => {
                    f64::read(value).is_some_and(|number| (min..=max).contains(&number))
                }
                _ => true,
            };
            if !in_range || self.assign(name, value).is_none() {
                let expected = match spec.name {
                    "groups" => "none or a list of items such as “Hamlet = tragedy”".into(),
                    _ => spec.values.expectation(),
                };
                return Err(Error::Setting(format!("{name} must be {expected}, not “{value}”.")));
            }
        }
        Ok(self)
    }
}
