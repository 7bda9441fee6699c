//! What a setting can hold, and how it is read from JavaScript, an attribute or a link.

use std::sync::OnceLock;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use tesguino_core::text::{Language, Lemmas, StopWords};

/// Attributes and links give everything as text, so text is accepted for flags and numbers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<String>),
}

/// Written out because the derived form tries each variant in turn, and every miss makes a JavaScript error.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Any;

        impl<'de> Visitor<'de> for Any {
            type Value = Value;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("a setting")
            }

            fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Value, E> {
                Ok(Value::Flag(flag))
            }

            fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
                Ok(Value::Number(number as f64))
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
                Ok(Value::Number(number))
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
                Ok(Value::Text(text.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
                std::iter::from_fn(|| items.next_element().transpose())
                    .collect::<Result<_, _>>()
                    .map(Value::List)
            }
        }

        from.deserialize_any(Any)
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
            Self::List(items) => items.join(", ").fmt(out),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Kind {
    Flag,
    Number {
        min: f64,
        max: f64,
        whole: bool,
    },
    Choice {
        options: &'static [&'static str],
    },
    /// A name that the source gives, or one of these.
    Name {
        options: &'static [&'static str],
    },
    /// A list of words, or one of these names for a list.
    List {
        options: &'static [&'static str],
    },
}

impl Kind {
    pub fn expectation(self) -> String {
        match self {
            Self::Flag => "true or false".into(),
            Self::Number { min, max, whole } => {
                format!("a {}number from {min} to {max}", if whole { "whole " } else { "" })
            }
            Self::Choice { options: ["auto", "none", ..] } => {
                "auto, none or an ISO 639-1 code, such as fr".into()
            }
            Self::Choice { options } => format!("one of {}", options.join(", ")),
            Self::Name { options } => format!("{} or a name", options.join(", ")),
            Self::List { options: [] } => "a list of names".into(),
            Self::List { options } => format!("{} or a list of words", options.join(", ")),
        }
    }
}

pub trait Field: Sized {
    fn kind(min: f64, max: f64) -> Kind;
    fn read(value: &Value) -> Option<Self>;
    fn write(&self) -> Value;
}

impl Field for bool {
    fn kind(_: f64, _: f64) -> Kind {
        Kind::Flag
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Flag(flag) => Some(*flag),
            // An attribute that is present but empty means yes.
            Value::Text(text) if text.is_empty() => Some(true),
            Value::Text(text) => text.parse().ok(),
            _ => None,
        }
    }

    fn write(&self) -> Value {
        Value::Flag(*self)
    }
}

impl Field for f64 {
    fn kind(min: f64, max: f64) -> Kind {
        Kind::Number { min, max, whole: false }
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Number(number) => Some(*number),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    fn write(&self) -> Value {
        Value::Number(*self)
    }
}

impl Field for u32 {
    fn kind(min: f64, max: f64) -> Kind {
        Kind::Number { min, max, whole: true }
    }

    fn read(value: &Value) -> Option<Self> {
        f64::read(value).and_then(|number| (f64::from(number as u32) == number).then_some(number as u32))
    }

    fn write(&self) -> Value {
        Value::Number((*self).into())
    }
}

impl Field for Vec<String> {
    fn kind(_: f64, _: f64) -> Kind {
        Kind::List { options: &[] }
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::List(items) => Some(items.clone()),
            _ => None,
        }
    }

    fn write(&self) -> Value {
        Value::List(self.clone())
    }
}

impl Field for StopWords {
    fn kind(_: f64, _: f64) -> Kind {
        Kind::List { options: &["none", "english", "language"] }
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Text(text) if text == "none" => Some(Self::None),
            Value::Text(text) if text == "english" => Some(Self::English),
            Value::Text(text) if text == "language" => Some(Self::Language),
            _ => Vec::read(value).map(|words| if words.is_empty() { Self::None } else { Self::List(words) }),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::None => Value::Text("none".into()),
            Self::English => Value::Text("english".into()),
            Self::Language => Value::Text("language".into()),
            Self::List(words) => words.write(),
        }
    }
}

impl Field for Lemmas {
    fn kind(_: f64, _: f64) -> Kind {
        Kind::List { options: &["none"] }
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Text(text) if text == "none" => Some(Self::default()),
            _ => Vec::read(value).map(|items| Self(items.into())),
        }
    }

    fn write(&self) -> Value {
        if self.0.is_empty() { Value::Text("none".into()) } else { self.0.write() }
    }
}

impl Field for Language {
    fn kind(_: f64, _: f64) -> Kind {
        static NAMES: OnceLock<Vec<&str>> = OnceLock::new();
        Kind::Choice { options: NAMES.get_or_init(|| Self::NAMES.split(' ').collect()) }
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Text(text) => Self::named(text),
            _ => None,
        }
    }

    fn write(&self) -> Value {
        Value::Text(self.0.into())
    }
}

/// Gives each variant of an enum its name in settings.
macro_rules! choice {
    ($type:ty { $($variant:ident = $name:literal),* $(,)? }) => {
        impl Field for $type {
            fn kind(_: f64, _: f64) -> Kind {
                Kind::Choice { options: &[$($name),*] }
            }

            fn read(value: &Value) -> Option<Self> {
                match value {
                    $(Value::Text(text) if text == $name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            fn write(&self) -> Value {
                Value::Text(match self { $(Self::$variant => $name),* }.into())
            }
        }
    };
}
pub(super) use choice;
