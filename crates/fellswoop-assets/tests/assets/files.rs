use std::fs;

use fellswoop_assets::{FileError, load_capture, load_font, load_image, save_capture, save_png};
use fellswoop_record::{Canvas, Capture, Frame, Image};
use tempfile::tempdir;

fn image() -> Image {
    Image::new(3, 2).unwrap()
}

#[test]
fn a_save_replaces_the_file_and_leaves_nothing_beside_it() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out.png");
    fs::write(&path, [0; 9999]).unwrap();
    save_png(&image(), &path).unwrap();
    assert_eq!(load_image(&path).unwrap().width(), 3);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_failed_save_leaves_the_file_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out.png");
    fs::write(&path, "kept").unwrap();
    assert!(matches!(save_png(&Image::new(0, 0).unwrap(), &path), Err(FileError::Image { .. })));
    assert_eq!(fs::read(&path).unwrap(), b"kept");
}

#[test]
fn errors_name_the_file_and_the_cause() {
    let folder = tempdir().unwrap();
    let (text, missing) = (folder.path().join("notes.txt"), folder.path().join("no/such.png"));
    fs::write(&text, "words").unwrap();
    for (error, path, cause) in [
        (load_image(&text).unwrap_err(), &*text, "not a PNG"),
        (load_capture(&text).unwrap_err(), &text, "not a Fellswoop capture"),
        (load_font("", &missing).unwrap_err(), &missing, "cannot read it"),
        (save_png(&image(), &missing).unwrap_err(), &missing, "cannot write it"),
        (save_png(&image(), &folder).unwrap_err(), folder.path(), "cannot write it"),
    ] {
        assert!(error.to_string().starts_with(&format!("{}: {cause}", path.display())), "{error}");
    }
}

#[test]
fn a_capture_comes_back_as_it_was_saved() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("frame.fsw");
    let mut canvas = Canvas::new();
    canvas.fill_rect(1.0, 2.0, 3.0, 4.0);
    let capture =
        Capture { width: 7, height: 5, prologue: Frame::default(), frame: canvas.into_frame() };
    save_capture(&capture, &path).unwrap();
    assert_eq!(load_capture(&path).unwrap().to_bytes(), capture.to_bytes());
}

#[test]
fn a_font_has_its_family_and_the_bytes_of_its_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("font.ttf");
    fs::write(&path, "OTTO").unwrap();
    let font = load_font("Title", &path).unwrap();
    assert_eq!((font.family(), &**font.data()), ("Title", &b"OTTO"[..]));
}

#[cfg(unix)]
mod unix {
    use std::{
        os::unix::fs::{PermissionsExt, symlink},
        process::Command,
        thread,
    };

    use super::*;

    #[test]
    fn a_new_file_gets_the_usual_mode_and_an_old_one_keeps_its_own() {
        let folder = tempdir().unwrap();
        let (plain, saved) = (folder.path().join("plain"), folder.path().join("saved.png"));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        save_png(&image(), &saved).unwrap();
        assert_eq!(mode(&saved), mode(&plain));

        fs::set_permissions(&saved, fs::Permissions::from_mode(0o604)).unwrap();
        save_png(&image(), &saved).unwrap();
        assert_eq!(mode(&saved), 0o604);
    }

    #[test]
    fn links_are_followed_whether_or_not_their_target_exists() {
        let folder = tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::create_dir(at("links")).unwrap();
        symlink("links/second", at("first")).unwrap();
        symlink("../target.png", at("links/second")).unwrap();
        for width in [1, 2] {
            save_png(&Image::new(width, 1).unwrap(), at("first")).unwrap();
            assert!(at("first").is_symlink() && at("links/second").is_symlink());
            assert_eq!(load_image(at("target.png")).unwrap().width(), width);
        }

        symlink("loop", at("loop")).unwrap();
        assert!(matches!(save_png(&image(), at("loop")), Err(FileError::Write { .. })));
    }

    #[test]
    fn a_pipe_is_written_to_and_not_replaced() {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let reader = thread::spawn({
            let pipe = pipe.clone();
            || load_image(pipe)
        });
        save_png(&image(), &pipe).unwrap();
        assert!(!pipe.is_file());
        assert_eq!(reader.join().unwrap().unwrap().width(), 3);
    }
}
