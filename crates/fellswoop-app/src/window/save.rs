//! Numbered files, each one new.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
};

/// Writes the first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION`, … that the working folder lacks, and
/// gives its name.
pub(super) fn save_new(stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    let mut number = 0_u64;
    loop {
        number += 1;
        let name = format!("{stem}-{number}.{extension}");
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => {
                file?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&name))?;
                return Ok(name);
            }
        }
    }
}
