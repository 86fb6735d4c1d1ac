use std::fs;

use super::*;

fn frame(index: u32) -> Picture {
    Picture::from_fn(5, 4, |x, y| [index as u8 * 20, x as u8, y as u8, 255])
}

fn samples_of(index: u32) -> Vec<u8> {
    frame(index).rows_from_top().flatten().flatten().copied().collect()
}

fn saved(name: &str, frames: u32) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let animation = Animation::new(&folder.path().join(name), frames, 30.0, Alpha::Keep).unwrap();
    animation.save(|index| Ok::<_, Error>(frame(index))).unwrap();
    folder
}

#[test]
fn numbered_files_hold_their_own_frames() {
    let folder = saved("100%-f%03d.PNG", 12);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 12);
    let last = fs::read(folder.path().join("100%-f011.PNG")).unwrap();
    assert_eq!(Picture::decode(&last), Ok(frame(11)));
}

#[test]
fn an_animated_png_plays_every_frame_in_order() {
    let bytes = fs::read(saved("a.png", 12).path().join("a.png")).unwrap();
    let mut reader = png::Decoder::new(io::Cursor::new(bytes)).read_info().unwrap();
    assert_eq!(reader.info().animation_control.unwrap().num_frames, 12);
    for index in 0..12 {
        let mut samples = vec![0; 5 * 4 * 4];
        reader.next_frame(&mut samples).unwrap();
        assert_eq!(samples, samples_of(index));
        let control = reader.info().frame_control.unwrap();
        assert_eq!((control.delay_num, control.delay_den), (1, 30));
    }
}

#[test]
fn a_gif_has_every_frame_and_the_true_length() {
    let bytes = fs::read(saved("a.gif", 12).path().join("a.gif")).unwrap();
    let mut options = ::gif::DecodeOptions::new();
    options.set_color_output(::gif::ColorOutput::RGBA);
    let frames: Vec<_> =
        options.read_info(bytes.as_slice()).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 40);
    assert_eq!(*frames[11].buffer, samples_of(11));
}

#[test]
fn a_gif_too_fast_for_browsers_drops_frames_and_keeps_its_length() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    for (frames, fps, hundredths, least_kept) in [
        (60, 60.0, 100, 40),
        (50, 50.0, 100, 50),
        (61, 120.0, 51, 20),
        (300, 1000.0, 30, 15),
        (1, 90.0, 2, 1),
    ] {
        let animation = Animation::new(&path, frames, fps, Alpha::Opaque).unwrap();
        animation.save(|index| Ok::<_, Error>(frame(index % 12))).unwrap();
        let gif = ::gif::Decoder::new(File::open(&path).unwrap()).unwrap();
        let delays: Vec<u16> = gif.into_iter().map(|frame| frame.unwrap().delay).collect();
        assert_eq!(delays.iter().sum::<u16>(), hundredths, "{fps}: {delays:?}");
        assert!(delays.len() >= least_kept && delays.iter().all(|delay| *delay >= 2), "{fps}: {delays:?}");
    }
}

#[test]
fn an_animated_png_too_fast_for_browsers_does_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.png");
    let animation = Animation::new(&path, 11, 240.0, Alpha::Keep).unwrap();
    animation.save(|index| Ok::<_, Error>(frame(index))).unwrap();
    let mut reader = png::Decoder::new(io::Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    assert_eq!(reader.info().animation_control.unwrap().num_frames, 3);
    for (index, frames) in [(0, 3), (3, 3), (6, 5)] {
        let mut samples = vec![0; 5 * 4 * 4];
        reader.next_frame(&mut samples).unwrap();
        assert_eq!(samples, samples_of(index));
        let control = reader.info().frame_control.unwrap();
        assert_eq!((control.delay_num, control.delay_den), (frames, 240));
    }
}

#[test]
fn a_failed_frame_stops_the_drawing_and_keeps_the_older_file() {
    for name in ["a.png", "a.gif"] {
        let folder = saved(name, 2);
        let path = folder.path().join(name);
        let older = fs::read(&path).unwrap();
        let stopped = Animation::new(&path, 9, 30.0, Alpha::Keep).unwrap().save(|index| match index {
            0..4 => Ok(frame(index)),
            4 => Err(Error(Text::new("late", "迟"))),
            _ => panic!("drew after a failure"),
        });
        assert_eq!(stopped.unwrap_err().to_string(), "late");
        assert_eq!(fs::read(&path).unwrap(), older);
    }
}
