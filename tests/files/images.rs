//! Image files read as a browser reads them, and exported as they are.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageFormat, RgbImage};
use moxcms::ColorProfile;

use super::*;

const GREY: [u8; 4] = [128, 128, 128, 255];
/// 128 of 255 in linear light, as sRGB.
const BRIGHTER: [u8; 4] = [188, 188, 188, 255];

/// Grey above, orange below.
fn flag() -> RgbImage {
    RgbImage::from_fn(16, 16, |_, y| if y < 8 { [128; 3] } else { [200, 100, 50] }.into())
}

fn saved_as(format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    flag().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png_with(describe: impl FnOnce(&mut png::Info)) -> Vec<u8> {
    let (mut bytes, mut info) = (Vec::new(), png::Info::with_size(16, 16));
    info.color_type = png::ColorType::Rgb;
    describe(&mut info);
    png::Encoder::with_info(&mut bytes, info)
        .unwrap()
        .write_header()
        .unwrap()
        .write_image_data(&flag())
        .unwrap();
    bytes
}

fn with_metadata(mut encoder: impl ImageEncoder, icc: Vec<u8>, exif: &[u8]) {
    encoder.set_icc_profile(icc).unwrap();
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.write_image(&flag(), 16, 16, ExtendedColorType::Rgb8).unwrap();
}

/// Each file, with the colour at its top.
fn files() -> Vec<(&'static str, Vec<u8>, [u8; 4])> {
    let mut linear = ColorProfile::new_srgb();
    let curve = Some(moxcms::curve_from_gamma(1.0));
    (linear.red_trc, linear.green_trc, linear.blue_trc, linear.cicp) =
        (curve.clone(), curve.clone(), curve, None);
    let linear = linear.encode().unwrap();
    let upside_down = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0";
    let (mut linear_jpeg, mut turned_jpeg, mut webp) = (Vec::new(), Vec::new(), Vec::new());
    with_metadata(JpegEncoder::new_with_quality(&mut linear_jpeg, 100), linear.clone(), b"");
    with_metadata(JpegEncoder::new_with_quality(&mut turned_jpeg, 100), b"no profile".to_vec(), upside_down);
    with_metadata(WebPEncoder::new_lossless(&mut webp), linear.clone(), upside_down);
    let gamma = |gamma| png_with(|info| info.source_gamma = Some(png::ScaledFloat::new(gamma)));
    let jpeg = saved_as(ImageFormat::Jpeg);
    let first_segment = 4 + usize::from(jpeg[5]);
    vec![
        ("a GIF", saved_as(ImageFormat::Gif), GREY),
        ("a BMP", saved_as(ImageFormat::Bmp), GREY),
        ("a WebP with a profile", webp, BRIGHTER),
        ("a PNG with gamma 1", gamma(1.0), BRIGHTER),
        ("a PNG with the usual gamma", gamma(0.45455), GREY),
        ("a PNG with a profile", png_with(|info| info.icc_profile = Some(linear.into())), BRIGHTER),
        ("a JPEG with a profile", linear_jpeg, BRIGHTER),
        ("a JPEG taken upside down", turned_jpeg, [200, 100, 50, 255]),
        ("a padded JPEG", [&jpeg[..first_segment], &[0; 5], &jpeg[first_segment..]].concat(), GREY),
        ("a JPEG with a video after it", [&jpeg[..], b"\xff\xda\0\x02moov"].concat(), GREY),
    ]
}

fn drawn(file: &[u8]) -> Picture {
    Folder::with(&[("a.frag", SHOW_IMAGE.as_bytes()), ("image", file)])
        .picture("a.frag --texture image --size 16x16")
}

#[test]
fn images_are_upright_and_in_srgb() {
    for (name, file, top) in files() {
        let found = drawn(&file).pixel(8, 14);
        assert!(found.iter().zip(top).all(|(found, top)| found.abs_diff(top) <= 2), "{name}: {found:?}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn images_match_chromiums_textures() {
    let script = "const gl = document.createElement('canvas').getContext('webgl'), all = [];
        gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        for (const file of input) {
            const image = new Image(), texture = gl.createTexture(), pixels = new Uint8Array(1024);
            await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: `data:image/png;base64,${file}` }));
            gl.bindTexture(gl.TEXTURE_2D, texture);
            gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
            gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
            gl.readPixels(0, 0, 16, 16, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
            all.push([...pixels]);
        }
        return all;";
    let encoded: Vec<_> = files().iter().map(|(_, file, _)| STANDARD.encode(file)).collect();
    let textures = common::chromium::evaluate("", "", script, &encoded);
    for (index, (name, file, _)) in files().into_iter().enumerate() {
        let theirs = Picture::new(16, 16, serde_json::from_value(textures[index].clone()).unwrap());
        assert!(drawn(&file).difference(&theirs).max_difference <= 2, "{name}");
    }
}

#[test]
fn a_cut_image_is_refused() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP] {
        let file = saved_as(format);
        let refusal = Picture::decode(&file[..file.len() - 20]).unwrap_err();
        assert!(refusal.get(glessons::Lang::En).contains("cut short"), "{format:?}");
    }
}

#[test]
fn a_page_carries_an_images_own_bytes_once() {
    let jpeg = saved_as(ImageFormat::Jpeg);
    let cube = "void mainImage(out vec4 c, vec2 at) { c = texture(iChannel0, vec3(at, 1.0)); }";
    for shader in [SHOW_IMAGE, cube] {
        let folder = Folder::with(&[("a.frag", shader.as_bytes()), ("photo.jpg", &jpeg)]);
        assert_eq!(folder.run("export a.frag --texture photo.jpg --out a.html").status, 0);
        let page = String::from_utf8(folder.read("a.html")).unwrap();
        assert!(page.contains(&format!("data:image/jpeg;base64,{}\"", STANDARD.encode(&jpeg))));
        assert_eq!(page.matches("data:image/").count(), 1);
    }
}
