//! Images, one pixel a cell.

use std::io::{Cursor, Read};

use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
};

use super::{Format, Map, Opened, ReadError, error::shorten};
use crate::grid::{Cell, Diagonal, Grid, Size, SizeError};

/// Room for what a file holds besides its pixels. The size must be stated within it.
const METADATA: u64 = 16 * 1024 * 1024;
/// The most that a pixel takes in a file: three 16-bit channels in decimal.
const BYTES_PER_PIXEL: u64 = 24;
/// More than any of the formats packs into a byte: Deflate's 1,032 to 1, at one bit a pixel.
const PIXELS_PER_BYTE: usize = 8 * 1032;

pub(super) fn read(reader: &mut dyn Read, invert: bool) -> Result<Opened, ReadError> {
    let grid = read_grid(reader, |[red, green, blue, alpha]| {
        let [red, green, blue, alpha] = [red, green, blue, alpha].map(u32::from);
        // Brightness as the eye sees it, in thousandths, of the pixel laid on white paper.
        let brightness =
            (299 * red + 587 * green + 114 * blue) * alpha / 255 + 1000 * (255 - alpha);
        let is_dark = brightness < 127_500;
        if is_dark != invert { Cell::WALL } else { Cell::FREE }
    })?;
    let has_walls = grid.walls() > 0;
    let mut opened = Opened::new(Map::new(grid).with_diagonal(Diagonal::BothFree), Format::Image);
    if !has_walls {
        let shade = if invert { "lighter" } else { "darker" };
        opened.note(format!("there are no walls, since no pixel is {shade} than mid-grey"));
    }
    Ok(opened)
}

/// Decodes an image, and gives each pixel to `cell` as red, green, blue and alpha.
pub(super) fn read_grid(
    reader: &mut dyn Read,
    cell: impl Fn([u8; 4]) -> Cell,
) -> Result<Grid, ReadError> {
    let image = decode(&read_file(reader)?).map_err(explain)?;
    let size = size(image.dimensions())?;
    let grey: [Cell; 256] = std::array::from_fn(|v| cell([v as u8, v as u8, v as u8, u8::MAX]));
    let mut cells: Vec<Cell> = match image {
        // The usual case, converted in place.
        DynamicImage::ImageLuma8(image) => {
            image.into_raw().into_iter().map(|value| grey[usize::from(value)]).collect()
        }
        image => {
            let mut cells = Vec::with_capacity(size.area());
            cells.extend(image.pixels().map(|(_, _, pixel)| cell(pixel.0)));
            cells
        }
    };
    cells.shrink_to_fit();
    Ok(Grid::from_cells(size, cells))
}

/// The file's bytes, once its stated size is within the limits and could be true.
fn read_file(reader: &mut dyn Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    reader.take(METADATA).read_to_end(&mut bytes)?;
    let size = size(open(&bytes).and_then(ImageReader::into_dimensions).map_err(explain)?)?;
    let most = size.area() as u64 * BYTES_PER_PIXEL;
    if reader.take(most).read_to_end(&mut bytes)? as u64 == most {
        return Err(ReadError::new(format!("the file is too large for a {size} image")));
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

/// The image the way up that a viewer shows it.
fn decode(bytes: &[u8]) -> Result<DynamicImage, ImageError> {
    let mut decoder = open(bytes)?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn size((width, height): (u32, u32)) -> Result<Size, ReadError> {
    Size::new(width as usize, height as usize)
        .map_err(|error| ReadError::new(format!("the image is {width}x{height}: {error}")))
}

fn explain(error: ImageError) -> ReadError {
    match error {
        ImageError::Limits(_) => ReadError::new(format!("the image is {}", SizeError::TooLarge)),
        // A decoder may quote a whole line of the file.
        error => ReadError::new(format!(
            "the image cannot be decoded ({}); save it again as PNG",
            shorten(error.to_string().trim(), 160)
        )),
    }
}
