//! Tiled's XML, as the JSON that Tiled would write for it.

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Map, Value, json};

use crate::formats::{ReadError, place::Place, words::shorten};

const DEEPEST: usize = 64;

pub(super) fn parse(text: &str) -> Result<Value, ReadError> {
    if is_too_deep(text) || text.contains("<!ENTITY") {
        return Err(ReadError::too_large("the limit for XML is 64 levels, with no entities"));
    }
    // Old files name a DTD, which is never fetched.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let place = Place { line: error.pos().row as usize, column: error.pos().col as usize };
        place.error(format!("this XML cannot be read: {}", shorten(&error.to_string(), 160)))
    })?;
    Ok(convert(document.root_element()))
}

/// The parser recurses, so the depth is measured before it runs.
fn is_too_deep(mut text: &str) -> bool {
    let mut depth = 0_usize;
    while let Some((_, tag)) = text.split_once('<') {
        let hidden = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        let end = hidden.iter().find(|(begin, _)| tag.starts_with(begin)).map(|(_, end)| *end);
        text = end.map_or(tag, |end| tag.split_once(end).map_or("", |(_, rest)| rest));
        let element = tag.split('<').next().unwrap_or("").trim_end();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if end.is_none() && !(element.ends_with("/>") && element.matches('>').count() == 1) {
            depth += 1;
        }
        if depth > DEEPEST {
            return true;
        }
    }
    false
}

fn convert(node: Node) -> Value {
    let mut object = Map::from_iter(node.attributes().map(|a| (a.name().into(), a.value().into())));
    let tag = node.tag_name().name();
    match tag {
        "layer" => _ = object.insert("type".into(), "tilelayer".into()),
        "objectgroup" | "group" | "imagelayer" | "map" | "tileset" => {
            object.insert("type".into(), tag.into());
        }
        // Tiles are either text or elements.
        "data" | "chunk" => {
            let tiles = node.children().filter(|child| child.has_tag_name("tile"));
            let tiles = Vec::from_iter(tiles.map(|tile| tile.attribute("gid").unwrap_or("0")));
            let text = node.text().filter(|_| tiles.is_empty());
            object.insert("data".into(), text.map_or_else(|| tiles.into(), Value::from));
        }
        _ => {}
    }
    for child in node.children().filter(Node::is_element) {
        let list = match (tag, child.tag_name().name()) {
            ("data" | "chunk", "tile") => continue,
            ("tile", name @ "objectgroup")
            | ("template", name @ "object")
            | (_, name @ "ellipse") => {
                object.insert(name.into(), convert(child));
                continue;
            }
            (_, "data" | "properties") => {
                object
                    .extend(convert(child).as_object_mut().map(std::mem::take).unwrap_or_default());
                continue;
            }
            (_, name @ ("polygon" | "polyline")) => {
                let points = child.attribute("points").unwrap_or("").split_whitespace();
                let points = points.filter_map(|point| point.split_once(','));
                object.insert(name.into(), points.map(|(x, y)| json!({"x": x, "y": y})).collect());
                continue;
            }
            (_, "layer" | "objectgroup" | "group") => "layers",
            (_, "tileset") => "tilesets",
            (_, "tile") => "tiles",
            (_, "object") => "objects",
            (_, "chunk") => "chunks",
            (_, "property") => "properties",
            _ => continue,
        };
        if let Value::Array(list) = object.entry(list).or_insert(json!([])) {
            list.push(convert(child));
        }
    }
    object.into()
}
