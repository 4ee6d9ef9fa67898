//! The files of a level, each parsed whole, and the limits that they share.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::Value;

use super::xml;
use crate::formats::source::{self, Source};
use crate::formats::{ReadError, error::check_memory, serial, words::quote};

const MEGABYTES: usize = 64;
const MOST_FILES: usize = 1000;
/// The most memory that the parsed files may need, by [`tree_size`].
const LARGEST_TREE: usize = 1 << 30;
/// The keys under which the editors name a file.
const FILE_KEYS: [&str; 7] =
    ["image", "source", "template", "relPath", "bgRelPath", "externalRelPath", "__tilesetRelPath"];

pub(super) struct Files<'a> {
    /// The folder of the level's own file.
    pub folder: &'a Path,
    opened: BTreeMap<PathBuf, Rc<Value>>,
    /// Every file that those name, such as a tileset's image, whether it is needed or not.
    named: BTreeSet<PathBuf>,
    bytes: usize,
    tree_size: usize,
}

/// The file that one in `folder` calls `name`.
pub(super) fn resolve(folder: &Path, name: &str) -> PathBuf {
    folder.join(name.replace('\\', "/"))
}

impl<'a> Files<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, opened: BTreeMap::new(), named: BTreeSet::new(), bytes: 0, tree_size: 0 }
    }

    /// Reads a file that the level names, unless it has been read already.
    pub fn open(&mut self, path: &Path) -> Result<Rc<Value>, ReadError> {
        if let Some(value) = self.opened.get(path) {
            return Ok(Rc::clone(value));
        }
        if self.opened.len() == MOST_FILES {
            return Err(ReadError::too_large("the limit for a level is 1,000 files"));
        }
        let source = source::open_named(path).map_err(ReadError::from).and_then(Source::new);
        let value = source.and_then(|source| self.parse(source, path.parent().unwrap_or(path)));
        let value = value.map_err(|error| {
            let name = path.strip_prefix(self.folder).unwrap_or(path).display().to_string();
            // The end of a long path says the most.
            let name = quote(&name[name.ceil_char_boundary(name.len().saturating_sub(40))..]);
            ReadError::new(format!("cannot read {name}: {error}")).of_kind(error.kind())
        })?;
        Ok(Rc::clone(self.opened.entry(path.to_owned()).or_insert(Rc::new(value))))
    }

    /// A file of `folder` as JSON. Tiled's XML is turned into the JSON that Tiled would write for it.
    pub fn parse(&mut self, source: Source, folder: &Path) -> Result<Value, ReadError> {
        let text = source.into_text("a level", MEGABYTES)?;
        self.bytes += text.len();
        if self.bytes > MEGABYTES << 20 {
            return Err(ReadError::too_large(format!("the limit for a level is {MEGABYTES} MB")));
        }
        let lines = text.split_inclusive('\n').map(|line| match source::without_fence(line) {
            line if line.is_empty() || line.starts_with("// ") => "\n",
            line => line,
        });
        let text = String::from_iter(lines);
        let is_xml = text.trim_start().starts_with('<');
        let text = if is_xml { text } else { quote_tiles(&text) };
        let size = tree_size(&text, is_xml);
        self.tree_size += size;
        if self.tree_size > LARGEST_TREE {
            let limit = "the limit for a level is 1 GB once parsed, or about 500,000 objects";
            return Err(ReadError::too_large(limit));
        }
        check_memory(size)?;
        let value = if is_xml { xml::parse(text.trim_start())? } else { serial::json(&text)? };
        self.find_names(&value, folder);
        Ok(value)
    }

    fn find_names(&mut self, value: &Value, folder: &Path) {
        super::items(value).iter().for_each(|item| self.find_names(item, folder));
        for (key, field) in value.as_object().into_iter().flatten() {
            let is_file = FILE_KEYS.contains(&&**key) || key == "value" && value["type"] == "file";
            match field.as_str() {
                Some(name) if is_file => _ = self.named.insert(resolve(folder, name)),
                _ => self.find_names(field, folder),
            }
        }
    }

    /// The files that were read, and the others that they name.
    pub fn into_paths(mut self) -> Vec<PathBuf> {
        self.named.extend(self.opened.into_keys());
        self.named.into_iter().filter(|path| path.is_file()).collect()
    }
}

/// JSON with each layer's list of numbers turned into a text, as XML has it. A tree would take 32
/// bytes for each number. The lines after a list keep their numbers.
fn quote_tiles(mut json: &str) -> String {
    let mut quoted = String::with_capacity(json.len());
    while let Some((before, after)) = json.split_once('[') {
        let key = before.trim_end().trim_end_matches(':').trim_end();
        let rest = after.trim_start_matches(|c| matches!(c, '0'..='9' | ',' | ' ' | '\t' | '\n'));
        let list = source::before(after, rest);
        quoted += before;
        if (key.ends_with("\"data\"") || key.ends_with("\"intGridCsv\"")) && rest.starts_with(']') {
            quoted.extend(["\"", &list.replace(['\t', '\n'], " "), "\""]);
            quoted.extend(list.matches('\n'));
            json = &rest[1..];
        } else {
            quoted.push('[');
            json = after;
        }
    }
    quoted + json
}

/// About how many bytes `text` takes once it is parsed.
fn tree_size(text: &str, is_xml: bool) -> usize {
    let count = |part| text.matches(part).count();
    let size = if is_xml {
        // A layer's tiles become numbers, and not objects.
        let tiles = count("<tile gid") + count("<tile/>");
        900 * (count("<") - count("</") - tiles) + 300 * tiles + 200 * (count("=") - count("gid="))
    } else {
        let mut is_text = false;
        let mut after_backslash = false;
        let weight = |byte| {
            is_text ^= byte == b'"' && !after_backslash;
            after_backslash = byte == b'\\' && !after_backslash;
            match byte {
                _ if is_text => 0,
                b'{' => 650,
                b'[' => 150,
                b',' | b':' | b'"' => 40,
                _ => 0,
            }
        };
        text.bytes().map(weight).sum()
    };
    size + 3 * text.len()
}
