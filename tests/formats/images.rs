use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, Luma};
use pathlight::{
    formats::{self, Format, ReadOptions},
    grid::Diagonal,
};

use crate::{assert_notes, assert_reads, read, read_with, sketch};

fn encode(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Two rows of 16 pixels, dark on the left.
fn halves() -> DynamicImage {
    GrayImage::from_fn(16, 2, |x, _| Luma([if x < 8 { 40 } else { 220 }])).into()
}

#[test]
fn dark_is_wall_in_every_format_and_depth() {
    let grey = halves();
    for (image, format) in [
        (grey.clone(), ImageFormat::Png),
        (grey.to_luma16().into(), ImageFormat::Png),
        (grey.to_luma_alpha8().into(), ImageFormat::Png),
        (grey.to_rgba16().into(), ImageFormat::Png),
        (grey.to_rgb8().into(), ImageFormat::Jpeg),
        (grey.to_rgb8().into(), ImageFormat::Bmp),
        (grey.clone(), ImageFormat::Bmp),
        (grey.clone(), ImageFormat::Pnm),
    ] {
        let opened = read(encode(&image, format)).unwrap();
        assert_eq!(sketch(&opened), "########......../########........", "{format:?}");
        assert_eq!((opened.format(), opened.map().diagonal()), (Format::Image, Diagonal::BothFree));
    }
    assert_reads(&["P1\n# plan\n2 1\n1 0\n", "P2 2 1 15 7 8", "P2 2 1 255 127 128"], "#.");
    assert_eq!(sketch(&read(b"P4 2 1\n\x80").unwrap()), "#.");
}

#[test]
fn a_transparent_pixel_is_free() {
    let image = image::RgbaImage::from_raw(2, 1, vec![0, 0, 0, 255, 0, 0, 0, 0]).unwrap();
    assert_eq!(sketch(&read(encode(&image.into(), ImageFormat::Png)).unwrap()), "#.");
    assert_notes(&read("P1 1 1 0").unwrap(), "no walls");
}

#[test]
fn of_two_colours_the_darker_is_the_wall() {
    assert_reads(
        &["P2 2 1 255 165 255", "P2 2 1 255 0 60", "P3 2 1 255 0 255 255 255 255 0"],
        "#.",
    );
    let with_ends = "P3 4 1 255  255 0 0  170 170 170  255 255 255  0 0 255";
    assert_eq!(read_with(with_ends, "start=#FF0000 goal=#0000ff"), "S#.G");
    assert_eq!(read_with(with_ends, "4=#ff0000 goal=#0000ff"), "4#.G");
    for legend in ["walls=#ffffff", "free=#000000"] {
        assert_eq!(read_with("P2 3 1 255 0 255 0", legend), ".#.", "{legend}");
    }
}

#[test]
fn many_greys_are_cut_at_the_threshold() {
    let file = "P2 5 1 255 150 160 170 245 255";
    assert_notes(&read(file).unwrap(), "darker than grey 128 are walls");
    assert_eq!(read_with(file, ""), ".....");
    assert_eq!(read_with(file, "threshold=208"), "###..");
    assert_eq!(read_with(file, "threshold=208 free=#a0a0a0"), "#.#..");
}

#[test]
fn a_colour_can_be_named_among_thousands() {
    let colour = |x: u32, y: u32| image::Rgb([x as u8, y as u8, 255]);
    let file = encode(&image::RgbImage::from_fn(64, 64, colour).into(), ImageFormat::Png);
    assert!(read_with(file, "start=#3f3fff threshold=0").ends_with("..S"));
}

#[test]
fn large_cells_are_read_by_their_centres() {
    // Cells of four pixels, with a black line around each.
    let grey = |x: u32, y: u32| {
        if x.is_multiple_of(4) || y.is_multiple_of(4) || x / 4 == 1 { 0 } else { 255 }
    };
    let file =
        encode(&GrayImage::from_fn(13, 5, |x, y| Luma([grey(x, y)])).into(), ImageFormat::Png);
    assert_eq!(read_with(&file, "cell-size=4"), ".#.");
    assert!(read_with(&file, "cell-size=6").contains("smaller than a cell"));
}

#[test]
fn invert_makes_light_the_wall() {
    let opened =
        formats::read("P1 2 1 1 0".as_bytes(), &ReadOptions::default().invert(true)).unwrap();
    assert_eq!((sketch(&opened).as_str(), opened.notes()), (".#", &[][..]));
}

#[test]
fn an_image_that_is_cut_short_is_refused() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::Pnm] {
        let file = encode(&halves(), format);
        assert!(read(&file[..file.len() - 20]).is_err(), "{format:?}");
    }
}

#[test]
fn a_small_file_cannot_claim_a_large_size() {
    for (file, words) in [
        ("P5 99999 99999 255\n", "too large"),
        ("P5 16384 16384 255\n", "too large"),
        ("P6 10000 10000 65535\n", "cut short"),
    ] {
        let error = read(file).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_broken_header_is_not_quoted_in_full() {
    let error = read(format!("P7\n{}", "1-".repeat(5000))).unwrap_err().to_string();
    assert!(error.contains("cannot be decoded") && error.len() < 300, "{error}");
}
