//! Images, whose values are colours.

use std::collections::{BTreeMap, btree_map::Entry};
use std::io::{Cursor, Read};

use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    Pixel, metadata::Orientation,
};

use super::legend::{Legend, colours};
use super::sheet::{Code, Sheet};
use super::{Format, ReadError, ReadErrorKind, error::check_memory, words::shorten};
use crate::grid::{Diagonal, Size, SizeError};
use crate::memory;

/// Room for what a file holds besides its pixels. The size must be stated within it.
const METADATA: u64 = 16 * 1024 * 1024;
/// The most that a pixel takes in a file: three 16-bit channels in decimal.
const BYTES_PER_PIXEL: u64 = 24;
/// More than any of the formats packs into a byte: Deflate's 1,032 to 1, at one bit a pixel.
const PIXELS_PER_BYTE: usize = 8 * 1032;
/// A photograph has too many colours to list. Those after this many are rounded.
const MOST_COLOURS: usize = 1024;

pub(super) fn read(reader: &mut dyn Read, legend: &Legend) -> Result<Sheet, ReadError> {
    let (mut image, orientation) = decode(reader)?;
    if orientation != Orientation::NoTransforms {
        check_memory(image.as_bytes().len())?;
        image.apply_orientation(orientation);
    }
    let mut sheet = Sheet::new(Format::Image);
    sheet.facts.rules = Diagonal::BothFree.into();
    let step = legend.options.cell_size.map_or(1, u32::from);
    let (width, height) = image.dimensions();
    if width.min(height) < step {
        let message = format!("the {width}x{height} image is smaller than a cell of {step} pixels");
        return Err(ReadError::new(message).of_kind(ReadErrorKind::Options));
    }
    // One more pixel is the line that closes a ruled drawing.
    if (width % step).max(height % step) > 1 {
        sheet.note(format!("{step} pixels do not divide the {width}x{height} image evenly"));
    }
    let named = legend.options.legend.iter().flat_map(|(_, values)| values.split([',', ' ']));
    let named = Vec::from_iter(named.filter_map(colours::parse));
    let (least_alpha, mut codes) = (least_opaque_alpha(&image), BTreeMap::new());
    let mut sheet = fill(sheet, image, step, |sheet, [red, green, blue, alpha]| {
        let mut colour = [red, green, blue];
        if alpha < least_alpha {
            return sheet.code(colours::TRANSPARENT, || None);
        }
        let key = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
        if codes.len() >= MOST_COLOURS
            && !codes.contains_key(&key(colour))
            && !named.contains(&colour)
        {
            colour = match colours::hue(colour).filter(|_| legend.options.threshold.is_none()) {
                Some(_) => colour.map(|value| value / 16 * 17),
                None => [colours::luma(colour); 3],
            };
        }
        Ok(match codes.entry(key(colour)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                *new.insert(sheet.code(&format!("#{:06x}", key(colour)), || None)?)
            }
        })
    })?;
    // A viewer shows a transparent pixel as white, so the legend may call it that.
    if !codes.contains_key(&0xff_ffff) {
        let clear = sheet.values.iter_mut().find(|value| value.name == colours::TRANSPARENT);
        clear.into_iter().for_each(|value| value.aliases.push("#ffffff".to_owned()));
    }
    Ok(sheet)
}

/// The alpha that parts what is drawn from a transparent ground, or 0 if there is no such ground.
fn least_opaque_alpha(image: &DynamicImage) -> u8 {
    let mut counts = [0; 256];
    if image.has_alpha() {
        image.pixels().for_each(|(_, _, pixel)| counts[usize::from(pixel[3])] += 1);
    }
    let has_ground = counts[..128].iter().any(|&count| count > 0);
    if has_ground { colours::split(&counts).map_or(1, |split| split.threshold) } else { 0 }
}

/// Fills `sheet` from the centres of squares of `step` pixels. `code` gives the value of a pixel,
/// from its red, green, blue and alpha.
pub(super) fn fill(
    mut sheet: Sheet,
    image: DynamicImage,
    step: u32,
    mut code: impl FnMut(&mut Sheet, [u8; 4]) -> Result<Code, ReadError>,
) -> Result<Sheet, ReadError> {
    let centres = |side: u32| (step / 2..side).step_by(step as usize);
    let (columns, rows) = (centres(image.width()), centres(image.height()));
    sheet.width = columns.len();
    match image {
        // The usual case, converted in place.
        DynamicImage::ImageLuma8(image) if step == 1 => {
            let mut codes = [0; 256];
            for grey in 0..=u8::MAX {
                codes[usize::from(grey)] = code(&mut sheet, [grey, grey, grey, u8::MAX])? as u8;
            }
            sheet.low = image.into_raw();
            sheet.low.iter_mut().for_each(|value| *value = codes[usize::from(*value)]);
        }
        image => {
            sheet.low = memory::zeroed(columns.len() * rows.len())?;
            let pixels = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
            // Most pixels have a colour that was seen lately, whose code is then found by a hash.
            let mut recent = vec![None; 1 << 12];
            for (index, (x, y)) in pixels.enumerate() {
                let pixel = match &image {
                    DynamicImage::ImageRgb8(image) => image.get_pixel(x, y).to_rgba().0,
                    image => image.get_pixel(x, y).0,
                };
                let hash = u32::from_le_bytes(pixel).wrapping_mul(0x9e37_79b1) >> 20;
                let code = match &mut recent[hash as usize] {
                    Some((same, code)) if *same == pixel => *code,
                    slot => slot.insert((pixel, code(&mut sheet, pixel)?)).1,
                };
                sheet.set(index, code)?;
            }
        }
    }
    Ok(sheet)
}

/// The image as it is stored, and how a viewer would turn it.
pub(super) fn decode(reader: &mut dyn Read) -> Result<(DynamicImage, Orientation), ReadError> {
    let bytes = read_file(reader)?;
    let mut decoder = open(&bytes).and_then(ImageReader::into_decoder).map_err(explain)?;
    let orientation = decoder.orientation().map_err(explain)?;
    // Only the PNG decoder needs little memory besides the pixels.
    let copies = if bytes.starts_with(b"\x89PNG") { 1 } else { 4 };
    check_memory(decoder.total_bytes() as usize * copies)?;
    Ok((DynamicImage::from_decoder(decoder).map_err(explain)?, orientation))
}

/// The file's bytes, once its stated size is within the limits and could be true.
fn read_file(reader: &mut dyn Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    reader.take(METADATA).read_to_end(&mut bytes)?;
    let (width, height) = open(&bytes).and_then(ImageReader::into_dimensions).map_err(explain)?;
    let size = Size::new(width as usize, height as usize)?;
    let most = size.area() as u64 * BYTES_PER_PIXEL;
    if reader.take(most).read_to_end(&mut bytes)? as u64 == most {
        return Err(ReadError::too_large(format!("no {size} image needs a file this long")));
    }
    if bytes.len() < size.area() / PIXELS_PER_BYTE || is_unfinished_jpeg(&bytes) {
        return Err(ReadError::new(format!(
            "the {size} image is cut short; copy or save it again"
        )));
    }
    Ok(bytes)
}

/// The decoder would fill in the missing part. A whole file has an end marker after its last scan.
fn is_unfinished_jpeg(bytes: &[u8]) -> bool {
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
    image::guess_format(bytes).is_ok_and(|format| format == ImageFormat::Jpeg)
        && last(0xd9) <= last(0xda)
}

fn open(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, ImageError> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(Size::MAX_SIDE as u32);
    limits.max_image_height = Some(Size::MAX_SIDE as u32);
    // Four 16-bit channels for each cell of the largest map.
    limits.max_alloc = Some(8 * Size::MAX_AREA as u64 + METADATA);
    reader.limits(limits);
    Ok(reader)
}

fn explain(error: ImageError) -> ReadError {
    match error {
        ImageError::Limits(_) => SizeError::TooLarge.into(),
        // A decoder may quote a whole line of the file.
        error => ReadError::new(format!(
            "the image cannot be decoded ({}); save it again as PNG",
            shorten(error.to_string().trim(), 160)
        )),
    }
}
