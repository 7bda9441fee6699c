//! The settings that put documents into groups.

use tesguino_core::text::{self, Grouping};
use tesguino_core::{Error, Result};

use super::{Field, Kind, Settings, Value};

/// `auto`, `none`, `file`, or the name of a field.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupBy(pub String);

/// Each item is `name = group`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GroupEdits(pub Vec<String>);

const OPTIONS: [&str; 3] = ["auto", "none", Grouping::BY_FILE];

impl GroupBy {
    /// Spells the field as the source does.
    pub fn resolve(&mut self, fields: &[text::Field]) {
        if self.0 == "auto" {
            self.0 = text::Field::likeliest(fields).map_or("none", |field| &field.name).into();
        } else if self.check(fields).is_err()
            && let Some(field) = fields.iter().find(|field| field.name.eq_ignore_ascii_case(&self.0))
        {
            self.0.clone_from(&field.name);
        }
    }

    pub fn check(&self, fields: &[text::Field]) -> Result<()> {
        let mut names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
        names.extend(OPTIONS);
        if names.contains(&self.0.as_str()) {
            return Ok(());
        }
        let all = names.join(", ");
        Err(Error::Setting(format!(
            "There is no “{}” to make groups from (groupBy). Use one of {all}.",
            self.0
        )))
    }
}

impl Field for GroupBy {
    fn kind(_: f64, _: f64) -> Kind {
        Kind::Name { options: &OPTIONS }
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Text(name) => Some(Self(name.clone())),
            _ => None,
        }
    }

    fn write(&self) -> Value {
        Value::Text(self.0.clone())
    }
}

impl Field for GroupEdits {
    fn kind(_: f64, _: f64) -> Kind {
        Kind::List { options: &["none"] }
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Text(text) if text == "none" => Some(Self::default()),
            Value::List(items) if items.iter().all(|item| Grouping::edit(item).is_some()) => {
                Some(Self(items.clone()))
            }
            _ => None,
        }
    }

    fn write(&self) -> Value {
        if self.0.is_empty() { Value::Text("none".into()) } else { self.0.write() }
    }
}

impl Settings {
    pub fn has_groups(&self) -> bool {
        self.group_by.0 != "none" || !self.groups.0.is_empty()
    }

    pub fn grouping(&self) -> Grouping {
        Grouping { by: self.group_by.0.clone(), edits: self.groups.0.clone() }
    }
}
