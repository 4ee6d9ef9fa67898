//! An object, with whatever it leaves to its template.

use serde_json::Value;

use crate::formats::levels::shapes::Outline;
use crate::formats::levels::{items, number, pair, string};
use crate::formats::{ReadError, words::quote};

const SHAPES: [&str; 6] = ["polygon", "polyline", "ellipse", "capsule", "point", "text"];

#[derive(Clone, Copy)]
pub(super) struct Object<'a> {
    pub own: &'a Value,
    /// The object in its template, or null.
    pub template: &'a Value,
}

/// The class of a tile or an object, which most versions of Tiled call its type.
pub(super) fn class(owner: &Value) -> &str {
    Some(string(&owner["class"])).filter(|it| !it.is_empty()).unwrap_or(string(&owner["type"]))
}

impl<'a> Object<'a> {
    pub fn get(self, key: &str) -> &'a Value {
        self.own.get(key).unwrap_or(&self.template[key])
    }

    pub fn pair(self, keys: [&str; 2]) -> [f64; 2] {
        keys.map(|key| number(self.get(key)))
    }

    /// Its outline in pixels from its position, before it is turned. A point or a text has none.
    pub fn outline(self) -> Result<Option<Outline>, ReadError> {
        let shape = |object: &'a Value| {
            let fields = SHAPES.into_iter().map(|key| (key, &object[key]));
            fields.into_iter().find(|(_, field)| !field.is_null() && **field != false)
        };
        let size = self.pair(["width", "height"]);
        Ok(match shape(self.own).or(shape(self.template)) {
            Some(("polygon", points)) => corners(points)?.map(Outline::polygon),
            Some(("polyline", points)) => corners(points)?.map(Outline::line),
            _ if size == [0.0; 2] => None,
            Some(("ellipse", _)) => Some(Outline::rounded(size, size.map(|side| side / 2.0))),
            Some(("capsule", _)) => Some(Outline::rounded(size, [size[0].min(size[1]) / 2.0; 2])),
            Some(_) => None,
            None => Some(Outline::rectangle(size)),
        })
    }

    /// Turns a point about the object's position, as the object is turned.
    pub fn rotation(self) -> impl Fn([f64; 2]) -> [f64; 2] {
        let (sin, cos) = number(self.get("rotation")).to_radians().sin_cos();
        move |[x, y]| [x * cos - y * sin, x * sin + y * cos]
    }
}

/// The points in a list or in a text such as `0,0 4,8`, if there are any.
fn corners(points: &Value) -> Result<Option<Vec<[f64; 2]>>, ReadError> {
    let parse = |point: &str| {
        let (x, y) = point.split_once(',')?;
        Some([x.parse().ok()?, y.parse().ok()?])
    };
    let mut corners = Vec::from_iter(items(points).iter().map(|point| pair(point, ["x", "y"])));
    for point in string(points).split_whitespace() {
        let wrong = || ReadError::new(format!("{} is no corner of a shape", quote(point)));
        corners.push(parse(point).ok_or_else(wrong)?);
    }
    Ok(Some(corners).filter(|corners| !corners.is_empty()))
}
