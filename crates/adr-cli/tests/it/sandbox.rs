//! A project in a temporary folder, with the clock, the home folder and git's settings pinned.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub(crate) struct Sandbox {
    folder: tempfile::TempDir,
}

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Sandbox {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self {
            folder: tempfile::tempdir().unwrap(),
        };
        sandbox.write(".adr.yaml", "");
        files
            .iter()
            .for_each(|(path, text)| sandbox.write(path, text));
        sandbox
    }

    pub(crate) fn demo() -> Self {
        Self::copy_of("demo")
    }

    pub(crate) fn copy_of(test_data: &str) -> Self {
        let sandbox = Self::with(&[]);
        let original = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../testdata")
            .join(test_data);
        files_below(&original, &original)
            .into_iter()
            .for_each(|(path, bytes)| sandbox.write(&path, bytes));
        sandbox
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join("project").join(path)
    }

    pub(crate) fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), bytes).unwrap();
    }

    pub(crate) fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path(path)).unwrap()
    }

    /// Every file but git's own.
    pub(crate) fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_below(&self.path(""), &self.path(""))
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .env_clear()
            .env("HOME", self.folder.path().join("home"));
        command.envs(
            std::env::vars_os()
                .filter(|(name, _)| name.eq_ignore_ascii_case("PATH") || name == "SYSTEMROOT"),
        );
        command
            .env("ADR_NOW", "1772366400")
            .env("GIT_CONFIG_NOSYSTEM", "1");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    #[track_caller]
    pub(crate) fn git(&self, args: &str) -> String {
        let mut git = self.command("git");
        run(
            git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"])
                .args(args.split(' ')),
            "",
        )
        .ok()
    }

    /// Commits everything, on `main` if there is no repository yet.
    pub(crate) fn commit(&self) -> &Self {
        for args in [
            "init --quiet --initial-branch=main",
            "add --all",
            "commit --quiet --message=step",
        ] {
            self.git(args);
        }
        self
    }

    /// The effective statuses, in order of path.
    pub(crate) fn statuses(&self) -> String {
        let status = self.json("status");
        let statuses = status["records"]
            .as_array()
            .unwrap()
            .iter()
            .map(|record| record["effective"].as_str().unwrap());
        statuses.collect::<Vec<_>>().join(" ")
    }

    /// `adr`, with arguments split as a shell would.
    pub(crate) fn adr_command(&self, args: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_adr"));
        command.args(shlex::split(args).unwrap());
        command
    }

    /// `adr` on the streams that it is started with, such as a terminal's.
    #[cfg(unix)]
    pub(crate) fn inheriting(&self, args: &str) -> Command {
        let mut command = self.adr_command(args);
        command
            .stdin(Stdio::inherit())
            .stdout(Stdio::inherit())
            .stderr(Stdio::inherit());
        command
    }

    pub(crate) fn adr(&self, args: &str) -> Ran {
        run(&mut self.adr_command(args), "")
    }

    #[track_caller]
    pub(crate) fn json(&self, args: &str) -> serde_json::Value {
        let ran = self.adr(&format!("--json {args}"));
        serde_json::from_str(&ran.out)
            .unwrap_or_else(|_| panic!("no JSON from {args}: {}{}", ran.out, ran.err))
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self.out
    }

    /// Asserts the exit code, and that either stream holds the words.
    #[track_caller]
    pub(crate) fn says(&self, code: i32, words: &str) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert!(
            self.code == code && all.contains(words),
            "expected {code} and `{words}`, got {}:\n{all}",
            self.code
        );
        self
    }
}

pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    // A program may end without reading its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

fn files_below(root: &Path, folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with(".git"))
    {
        if path.is_dir() {
            files.extend(files_below(root, &path));
        } else {
            let name = path
                .strip_prefix(root)
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/");
            files.insert(name, std::fs::read(&path).unwrap_or_default());
        }
    }
    files
}
