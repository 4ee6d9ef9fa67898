//! Noto Sans, which is built in, so that a picture is the same on every system.

use std::sync::LazyLock;

use ttf_parser::{Face, OutlineBuilder};
use zeno::{Command, Mask, PathBuilder, Placement, Transform};

/// The height of capitals and digits, as a share of the font's size.
pub const CAP_HEIGHT: f32 = 0.714;

fn face(is_bold: bool) -> &'static Face<'static> {
    static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
        let files = [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD];
        files.map(|file| Face::parse(file, 0).expect("the built-in font is valid"))
    });
    &FACES[usize::from(is_bold)]
}

pub fn has(character: char) -> bool {
    face(false).glyph_index(character).is_some()
}

/// How far a character moves the pen, as a share of the font's size.
pub fn advance(character: char, is_bold: bool) -> f32 {
    let face = face(is_bold);
    let units = face.glyph_hor_advance(face.glyph_index(character).unwrap_or_default());
    f32::from(units.unwrap_or(0)) / f32::from(face.units_per_em())
}

/// A text's width, as a share of the font's size.
pub fn width(text: &str, is_bold: bool) -> f32 {
    text.chars().map(|character| advance(character, is_bold)).sum()
}

/// How much of each pixel a character covers, and where those pixels lie from the pen, which is
/// `shift` pixels to the right of a pixel's corner.
pub fn coverage(character: char, is_bold: bool, size: f32, shift: f32) -> (Vec<u8>, Placement) {
    let (face, mut outline) = (face(is_bold), Outline(Vec::new()));
    let glyph = face.glyph_index(character).unwrap_or_default();
    if face.outline_glyph(glyph, &mut outline).is_none() {
        return Default::default();
    }
    let scale = size / f32::from(face.units_per_em());
    let transform = Transform::scale(scale, -scale).then_translate(shift, 0.0);
    Mask::new(&outline.0).transform(Some(transform)).render()
}

struct Outline(Vec<Command>);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to([x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to([x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to([x1, y1], [x, y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to([x1, y1], [x2, y2], [x, y]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
