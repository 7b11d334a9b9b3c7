//! The folder that takes what Discord would show as attachments.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::chat::protocol::File;

pub(super) struct Folder {
    pub path: PathBuf,
    /// Files are numbered in the order in which they were shown, from run to run.
    last_number: u64,
}

impl Folder {
    /// `hive-local-pictures` for `hive-local.db`.
    pub fn beside(database: &Path) -> Self {
        let mut name = database.file_stem().unwrap_or_default().to_owned();
        name.push("-pictures");
        let path = database.with_file_name(name);
        let number = |entry: fs::DirEntry| {
            entry.file_name().to_str()?.split_once('-')?.0.parse::<u32>().ok()
        };
        let numbers = fs::read_dir(&path).into_iter().flatten().flatten().filter_map(number);
        Self { last_number: numbers.max().unwrap_or(0).into(), path }
    }

    pub fn save(&mut self, file: &File) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.path)?;
        self.last_number += 1;
        let name = file.name.replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
        let path = self.path.join(format!("{:04}-{name}", self.last_number));
        fs::File::create_new(&path)?.write_all(&file.bytes)?;
        Ok(path)
    }
}
