//! Tiled's XML, as the JSON that Tiled would write for it. Lists of numbers stay text.

use roxmltree::{Document, Node, ParsingOptions, TextPos};
use serde_json::{Map, Value, json};

use crate::formats::words::{quote, shorten};
use crate::formats::{ReadError, place::Place};

const DEEPEST: usize = 64;
const MOST_ATTRIBUTES: usize = 64;
/// The attributes that place something, and must not pass for 0 if they are not numbers.
const NUMBERS: [&str; 9] =
    ["x", "y", "width", "height", "rotation", "offsetx", "offsety", "gid", "firstgid"];

pub(super) fn parse(text: &str) -> Result<Value, ReadError> {
    if !is_within_limits(text) || text.contains("<!ENTITY") {
        let limit = "the limit for XML is 64 levels and 64 attributes an element, with no entities";
        return Err(ReadError::too_large(limit));
    }
    let place = |at: TextPos| Place { line: at.row as usize, column: at.col as usize };
    // Old files name a DTD, which is never fetched.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let cause = shorten(&error.to_string(), 160);
        place(error.pos()).error(format!("this XML cannot be read: {cause}"))
    })?;
    for attribute in document.descendants().flat_map(|node| node.attributes()) {
        let (name, value) = (attribute.name(), attribute.value());
        if NUMBERS.contains(&name) && !value.trim().parse().is_ok_and(f64::is_finite) {
            let message = format!("`{name}` must be a number, not {}", quote(value));
            return Err(place(document.text_pos_at(attribute.range().start)).error(message));
        }
    }
    Ok(convert(document.root_element()))
}

/// The parser recurses, and compares each attribute with the others, so this runs before it.
fn is_within_limits(mut text: &str) -> bool {
    let mut depth = 0_usize;
    while let Some((_, tag)) = text.split_once('<') {
        let hidden = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", "")];
        if let Some((_, end)) = hidden.iter().find(|(begin, _)| tag.starts_with(begin)) {
            text = tag.split_once(end).map_or("", |(_, rest)| rest);
            continue;
        }
        // An attribute may hold a `>`.
        let (mut quote, mut attributes) = (None, 0);
        let end = tag.bytes().position(|byte| {
            match (quote, byte) {
                (None, b'"' | b'\'') => (quote, attributes) = (Some(byte), attributes + 1),
                _ => quote = quote.filter(|&open| open != byte),
            }
            quote.is_none() && byte == b'>'
        });
        let (tag, rest) = tag.split_at(end.unwrap_or(tag.len()));
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') {
            depth += 1;
        }
        if depth > DEEPEST || end.is_some() && attributes > MOST_ATTRIBUTES {
            return false;
        }
        text = rest;
    }
    true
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
            let tiles = tiles.flat_map(|tile| [tile.attribute("gid").unwrap_or("0"), ","]);
            let text = node.children().filter(Node::is_text).filter_map(|text| text.text());
            object.insert("data".into(), String::from_iter(text.chain(tiles)).into());
        }
        _ => {}
    }
    for child in node.children().filter(Node::is_element) {
        let list = match (tag, child.tag_name().name()) {
            ("data" | "chunk", "tile") => continue,
            ("tile", name @ "objectgroup")
            | ("template", name @ "object")
            | (_, name @ ("ellipse" | "capsule" | "point" | "text" | "tileoffset")) => {
                object.insert(name.into(), convert(child));
                continue;
            }
            (_, "data" | "properties") => {
                object
                    .extend(convert(child).as_object_mut().map(std::mem::take).unwrap_or_default());
                continue;
            }
            (_, name @ ("polygon" | "polyline")) => {
                object.insert(name.into(), child.attribute("points").unwrap_or("").into());
                continue;
            }
            (_, "image") => {
                let keys =
                    [("image", "source"), ("imagewidth", "width"), ("imageheight", "height")];
                object.extend(keys.map(|(key, name)| (key.into(), child.attribute(name).into())));
                continue;
            }
            (_, "layer" | "objectgroup" | "group" | "imagelayer") => "layers",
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
