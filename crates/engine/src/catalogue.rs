//! What a front end needs to know before the engine has started: the models, the measures and the limits.

use std::collections::BTreeMap;

use serde::Serialize;
use tesguino_core::explore::{change, keywords, layout, style};
use tesguino_core::space::Measure;
use tesguino_core::train::{Abilities, Architecture, CHOICES, Choice, Hyperparameter, SHORT_TEXT, Variant};

use crate::settings::{Field, Given, Kind, Model, Scale, Settings, Value};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TrainableModel {
    pub id: String,
    pub label: String,
    pub description: &'static str,
    /// Whether it is in the menu. The others are reached by changing `output` or `subwords`.
    pub is_offered: bool,
    /// What chooses it: `model`, `output` and `subwords`.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Value>"))]
    pub settings: Given,
    /// The settings of training that apply to it.
    pub hyperparameters: Vec<Hyperparameter>,
    pub abilities: Abilities,
}

impl TrainableModel {
    fn offered(Choice { id, label, architecture, variant }: Choice) -> Self {
        let settings = [
            ("model", Model::Trained(architecture).write()),
            ("output", variant.output.write()),
            ("subwords", variant.subwords.write()),
        ];
        Self {
            id: id.into(),
            label: label.into(),
            description: architecture.description,
            is_offered: true,
            settings: settings.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            hyperparameters: architecture.hyperparameters(variant),
            abilities: (architecture.abilities)(variant),
        }
    }

    /// Named after the first choice with its architecture.
    fn unlisted(architecture: &'static Architecture, variant: Variant) -> Self {
        let first = *CHOICES.iter().find(|choice| choice.architecture == architecture).expect("it is listed");
        let difference = if variant.subwords { "subwords" } else { "softmax" };
        Self {
            id: format!("{}-{}-{difference}", first.id, variant.output.write()),
            label: format!("{}, {difference}", first.label),
            is_offered: false,
            ..Self::offered(Choice { variant, ..first })
        }
    }
}

/// Every model that settings can describe: those of the menu, in its order, and then their other variants.
pub fn trainable_models() -> Vec<TrainableModel> {
    let mut models: Vec<_> = CHOICES.iter().copied().map(TrainableModel::offered).collect();
    for architecture in Architecture::all() {
        let is_offered = |variant| {
            CHOICES.iter().any(|choice| choice.architecture == architecture && choice.variant == variant)
        };
        let others = architecture.variants().filter(|&variant| !is_offered(variant));
        models.extend(others.map(|variant| TrainableModel::unlisted(architecture, variant)));
    }
    models
}

/// The defaults that depend on the model: under `counting`, and under each trainable model's id.
pub fn defaults_by_model(scale: Scale) -> BTreeMap<String, Given> {
    let trained = trainable_models().into_iter().map(|model| (model.id, model.settings));
    let own = |(id, choice): (String, Given)| {
        (id, Settings::resolve(&choice, scale).expect("a model's settings are valid").models_own())
    };
    trained.chain([("counting".into(), Given::new())]).map(own).collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MeasureTraits {
    pub name: &'static str,
    /// Smaller is closer.
    pub is_distance: bool,
    /// It is undefined for dense vectors.
    pub needs_non_negative: bool,
}

pub fn measures() -> Vec<MeasureTraits> {
    let traits = |name: &'static str| {
        let measure = Measure::read(&Value::Text(name.into())).expect("it is one of the options");
        MeasureTraits {
            name,
            is_distance: measure.is_distance(),
            needs_non_negative: measure.needs_non_negative(),
        }
    };
    let Kind::Choice { options } = Measure::kind(0.0, 0.0) else { unreachable!("a measure is a choice") };
    options.iter().copied().map(traits).collect()
}

/// The bounds that a front end also acts on, or tells the user about.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// Rates of use are in this many words.
    pub rate_words: usize,
    pub style_words: usize,
    /// A text of fewer words has the lectures' plain defaults.
    pub short_text: usize,
    /// How often a word must occur in a period to have a vector there.
    pub least_uses_in_period: u32,
    /// A map is judged by this many neighbours of up to this many words.
    pub map_neighbours: usize,
    pub map_judged_words: usize,
}

pub const LIMITS: Limits = Limits {
    rate_words: keywords::PER_WORDS,
    style_words: style::STYLE_WORDS,
    short_text: SHORT_TEXT,
    least_uses_in_period: change::LEAST_USES,
    map_neighbours: layout::NEIGHBOURS,
    map_judged_words: layout::JUDGED_WORDS,
};
