//! The custom properties of a tile, an object or a layer.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::formats::levels::{conventions, cost::OwnCost, items, string};

/// Each value under its path: its name, after those of the class properties that it is a member of.
#[derive(Clone, Default)]
pub(super) struct Properties(BTreeMap<Vec<String>, Value>);

impl Properties {
    pub fn of(owner: &Value) -> Self {
        Self::default().with(&owner["properties"])
    }

    /// These and `others`, which replace any of the same names.
    pub fn with(mut self, others: &Value) -> Self {
        self.add(&[], others);
        self
    }

    fn add(&mut self, class: &[String], properties: &Value) {
        // XML keeps a class's members as properties. JSON keeps them, and once kept all, by name.
        let listed = items(properties)
            .iter()
            .map(|item| (string(&item["name"]), item.get("properties").unwrap_or(&item["value"])));
        let keyed = properties.as_object().into_iter().flatten();
        for (name, value) in listed.chain(keyed.map(|(name, value)| (&**name, value))) {
            // A cut name keeps the members of a class from multiplying a long one.
            let path = [class, &[name[..name.floor_char_boundary(100)].to_owned()]].concat();
            match value {
                Value::Array(_) | Value::Object(_) if class.len() < 4 => self.add(&path, value),
                Value::Array(_) | Value::Object(_) => {}
                _ => _ = self.0.insert(path, value.clone()),
            }
        }
    }

    /// Each name and value. Numbers and truths may be text.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().filter_map(|(path, value)| Some((&**path.last()?, value)))
    }

    /// What it costs to copy them and look through them, for the budget.
    pub fn work(&self) -> usize {
        self.iter().map(|(name, value)| 100 + 4 * name.len() + string(value).len()).sum()
    }

    pub fn true_names(&self) -> impl Iterator<Item = &str> {
        self.iter().filter(|(_, value)| truth(value) == Some(true)).map(|(name, _)| name)
    }

    /// What they make their owner cost, if they say.
    pub fn cost(&self) -> Option<OwnCost> {
        OwnCost::among(self.iter())
    }

    /// The kind of ground that they name, as levels without classes often do.
    pub fn kind(&self) -> &str {
        let text = |key| self.iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?.1.as_str();
        ["terrain", "name"].into_iter().find_map(text).unwrap_or("")
    }

    /// Whether they make their owner a wall, if they say, and the name of the one that does.
    pub fn blocks(&self) -> Option<(bool, &str)> {
        let said = |(name, value)| Some((truth(value)? == conventions::blocks(name)?, name));
        self.iter().filter_map(said).max_by_key(|&(blocks, _)| blocks)
    }
}

fn truth(value: &Value) -> Option<bool> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_ascii_lowercase);
    match text.trim() {
        "true" | "t" | "yes" | "1" | "1.0" => Some(true),
        "false" | "f" | "no" | "0" | "0.0" => Some(false),
        _ => None,
    }
}
