//! Running the `freeexile` binary in a temporary directory.

use super::mods::manifest;
use image::RgbaImage;
use serde_json::Value as Json;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A temporary working directory for the binary. It has no `scripts/`, so the binary uses its built-in base game.
pub struct TestDir(TempDir);

/// The exit code and the output of a finished process.
pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Output {
    pub fn json(&self) -> Json {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON in {:?}; {}", self.out, self.err))
    }

    /// Asserts that the command failed with exactly one error, which contains `cause`.
    #[track_caller]
    pub fn expect_error(&self, cause: &str) {
        assert_eq!(self.code, 1, "{}{}", self.out, self.err);
        assert!(self.err.contains(cause), "{:?} lacks {cause:?}", self.err);
        assert_eq!(self.err.matches("error:").count(), 1, "{}", self.err);
    }
}

impl TestDir {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn picture(&self, name: &str) -> RgbaImage {
        exile_assets::images::decode(&self.read(name)).unwrap()
    }

    pub fn write_mod(&self, id: &str, lua: &str) {
        self.write(&format!("{id}/mod.toml"), manifest(id));
        self.write(&format!("{id}/init.lua"), lua);
    }

    pub fn depend_on_model_kit(&self, id: &str) {
        self.write(&format!("{id}/mod.toml"), format!("{}\nmodel_kit = '*'", manifest(id)));
    }

    /// A command for the binary that runs here, with `data/` as its data folder.
    pub fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_freeexile"));
        command.args(arguments).arg("--data-dir").arg(self.path("data")).current_dir(self.0.path());
        command
    }

    /// Asserts that the mod passes `mod check` and `mod test`.
    #[track_caller]
    pub fn expect_mod_to_pass(&self, path: &Path) {
        for tool in ["check", "test"] {
            let output = run_to_end(&mut self.command(&["mod", tool, path.to_str().unwrap()]));
            assert_eq!(output.code, 0, "{}: {}{}", path.display(), output.out, output.err);
        }
    }

    /// Runs the binary. `line` is split at spaces into its arguments.
    pub fn run(&self, line: &str) -> Output {
        run_to_end(&mut self.command(&line.split(' ').collect::<Vec<_>>()))
    }
}

pub fn run_to_end(command: &mut std::process::Command) -> Output {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { code: output.status.code().unwrap(), out, err }
}
