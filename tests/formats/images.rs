use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, Luma};
use pathlight::{
    formats::{self, Format, ReadOptions, Remedy},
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
    assert_notes(&read(file).unwrap(), "darker than grey 208 are walls");
    assert_eq!(read_with(file, ""), "###..");
    assert_eq!(read_with("P2 4 1 255 5 10 90 95", ""), "##..");
    assert_eq!(read_with(file, "threshold=128"), ".....");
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

/// A PNG with a pixel for each letter. A space is transparent, and `/` ends a row.
fn picture(rows: &str) -> Vec<u8> {
    let pixels = rows.chars().filter(|&letter| letter != '/').flat_map(|letter| match letter {
        '#' => [0, 0, 0, 255],
        '+' => [128, 128, 128, 255],
        'w' => [255, 255, 255, 200],
        '.' => [255; 4],
        'r' => [255, 0, 0, 255],
        'b' => [0, 0, 255, 255],
        _ => [0; 4],
    });
    let (width, height) = (rows.split('/').next().unwrap().len(), rows.split('/').count());
    let image = image::RgbaImage::from_raw(width as u32, height as u32, pixels.collect());
    encode(&image.unwrap().into(), ImageFormat::Png)
}

#[test]
fn whatever_is_drawn_on_a_transparent_ground_is_a_wall() {
    for rows in ["..  /.   ", "w.  /w   ", "++  /+   ", "rr  /r   ", "##  /# b ", "##../#.. "] {
        assert_eq!(read_with(picture(rows), ""), "##../#...", "{rows}");
    }
}

#[test]
fn a_coloured_dot_is_no_wall() {
    assert_eq!(read_with(picture("#####/r.#.b/r...."), "free=#ff0000"), "#####/..#../.....");
    assert_eq!(read_with(picture("#####/r.#.r/..b.."), ""), "#####/..#../.....");
    assert_eq!(read_with(picture("bbbbb/..b.r/....."), ""), "#####/..#../.....");
}

#[test]
fn a_third_kind_of_colour_is_asked_about() {
    for (rows, colour) in [("#####/.rrr./.....", "#ff0000"), ("#####/.+++./.....", "#808080")] {
        let error = read(picture(rows)).unwrap_err();
        assert!(error.to_string().contains(colour), "{error}");
        assert_eq!(read_with(picture(rows), &format!("walls={colour}")), "#####/.###./.....");
        assert_eq!(read_with(picture(rows), &format!("free={colour}")), "#####/...../.....");
    }
    assert!(read_with("P2 3 1 255 250 252 255", "").contains("dark and light"));
}

#[test]
fn a_drawing_of_exact_cells_is_told_their_size() {
    let sizes = |offset: u32| {
        let grey = |x: u32, y: u32| Luma([if (x + offset) / 6 == y / 6 { 0 } else { 255 }]);
        let file = encode(&GrayImage::from_fn(18, 12, grey).into(), ImageFormat::Png);
        let opened = read(file).unwrap();
        Vec::from_iter(
            opened.notes().iter().flat_map(|note| note.remedies()).map(|it| it.0.clone()),
        )
    };
    assert_eq!((sizes(0), sizes(1)), (vec![Remedy::CellSize(Some(6))], vec![]));
}
