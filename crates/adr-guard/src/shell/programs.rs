//! What each program does with its arguments: change the folder, run another program, list files or print them.

use super::expand::Argument;
use super::options::CommandLine;
use super::readers::{self, Printing};
use super::{DEEPEST, Input, Shell};
use crate::reads::{Extent, Read};
use crate::window::Cut;
use std::path::{Path, PathBuf};

/// The short options of `xargs` that take a value.
const XARGS_OPTIONS: &str = "nILPdsE";

/// For a program that runs its operands, its short options that take a value.
fn wrapper_options(name: &str) -> Option<&'static str> {
    match name {
        "command" | "builtin" | "exec" | "time" | "nohup" => Some(""),
        "env" => Some("u"),
        "nice" => Some("n"),
        "sudo" => Some("ug"),
        "timeout" => Some("sk"),
        _ => None,
    }
}

impl Shell {
    /// Notes what a command reads, and gives the files whose names it prints.
    pub(super) fn program(
        &mut self,
        words: &[Argument],
        redirected: &[Argument],
        input: Input,
    ) -> Vec<Read> {
        if self.depth >= DEEPEST {
            return Vec::new();
        }
        let Some((path, arguments)) = words.split_first() else {
            return Vec::new();
        };
        let name = path.text.rsplit('/').next().unwrap_or_default();
        if let Some(options) = wrapper_options(name) {
            let line = CommandLine::of_wrapper(arguments, options);
            return self.wrapper(&line, redirected, input);
        }
        match name {
            "ls" => return self.ls(arguments),
            "find" => return self.find(arguments),
            "cd" | "pushd" | "popd" => self.change_folder(arguments),
            "sh" | "bash" | "zsh" | "dash" => self.inner_shell(arguments),
            "xargs" => {
                let line = CommandLine::of_wrapper(arguments, XARGS_OPTIONS);
                self.run_on(&wrapped_command(&line), input.names);
            }
            _ => self.reader(name, arguments, redirected, &input),
        }
        Vec::new()
    }

    fn wrapper(&mut self, line: &CommandLine, redirected: &[Argument], input: Input) -> Vec<Read> {
        // `command -v cat` runs nothing, and `env -C x cat` runs it in another folder.
        if line.has(&["v", "V", "C"]) {
            return Vec::new();
        }
        self.depth += 1;
        let names = self.program(&wrapped_command(line), redirected, input);
        self.depth -= 1;
        names
    }

    /// After `cd -`, `popd` or `cd "$unknown"`, the folder is unknown.
    fn change_folder(&mut self, arguments: &[Argument]) {
        let line = CommandLine::of(arguments, "", &[]);
        self.scope.folder = match line.operands.last() {
            Some(target) if target.text != "-" => self.locate(target),
            _ => None,
        };
    }

    /// `bash -c SCRIPT` starts in our folder, without our variables.
    fn inner_shell(&mut self, arguments: &[Argument]) {
        let line = CommandLine::of_wrapper(arguments, "oO");
        if line.has(&["c"])
            && let Some(script) = line.operands.first()
        {
            let outer = self.scope.clone();
            self.scope.variables.clear();
            self.script(&script.text);
            self.scope = outer;
        }
    }

    fn ls(&self, arguments: &[Argument]) -> Vec<Read> {
        let mut listed = Vec::new();
        for file in CommandLine::of(arguments, "", &[]).operands {
            listed.extend(self.read(file, Extent::Whole, None));
        }
        listed
    }

    fn reader(
        &mut self,
        name: &str,
        arguments: &[Argument],
        redirected: &[Argument],
        input: &Input,
    ) {
        let Some(Printing { line, extent, cut }) = readers::printing(name, arguments) else {
            return;
        };
        let is_recursive =
            name == "rg" || (extent == Extent::Matches && line.has(&["r", "R", "recursive"]));
        let mut below = None;
        if is_recursive {
            below = Some(file_globs(&line));
        }

        let here = Argument::plain(".");
        // `grep -r x` searches the current folder even after a pipe, where `rg x` searches its input.
        let searches_here = is_recursive && !(name == "rg" && input.is_piped);
        let files = if line.operands.iter().any(|file| file.text != "-") {
            line.operands
        } else if redirected.is_empty() && searches_here {
            vec![&here]
        } else {
            redirected.iter().collect()
        };
        if files.is_empty() {
            self.cut_of_input = Some(cut);
            return;
        }
        // `head` counts the lines of each file, but `sed` counts on from one file to the next.
        let counts_each = files.len() == 1 || matches!(name, "head" | "tail");
        let cut = if counts_each { cut } else { Cut::Unknown };
        for file in files {
            if let Some(mut read) = self.read(file, extent, below.clone()) {
                read.cuts.push(cut.clone());
                self.reads.push(read);
            }
        }
    }

    /// `find` with tests of name and type alone. Any other test could leave out any file.
    fn find(&mut self, arguments: &[Argument]) -> Vec<Read> {
        let first_test = arguments
            .iter()
            .position(|word| word.text.starts_with(['-', '!', '(']));
        let (folders, tests) = arguments.split_at(first_test.unwrap_or(arguments.len()));
        let mut globs = Vec::new();
        let mut command = Vec::new();
        let mut tests = tests.iter();
        while let Some(test) = tests.next() {
            match test.text.as_str() {
                "-name" | "-iname" => globs.extend(tests.next().map(|glob| glob.text.clone())),
                "-type" | "-maxdepth" => {
                    tests.next();
                }
                "-print" | "-print0" => {}
                "-exec" => {
                    for word in tests.by_ref() {
                        if word.text == ";" || word.text == "+" {
                            break;
                        }
                        command.push(word.clone());
                    }
                }
                _ => return Vec::new(),
            }
        }
        let mut found = Vec::new();
        for folder in folders {
            found.extend(self.read(folder, Extent::Whole, Some(globs.clone())));
        }
        if command.is_empty() {
            return found;
        }
        self.run_on(&command, found);
        Vec::new()
    }

    /// A command that `xargs` or `find` runs on files.
    fn run_on(&mut self, command: &[Argument], files: Vec<Read>) {
        if let Some((name, arguments)) = command.split_first()
            && let Some(Printing { extent, .. }) = readers::printing(&name.text, arguments)
        {
            for file in files {
                self.reads.push(Read { extent, ..file });
            }
        }
    }

    fn read(&self, file: &Argument, extent: Extent, below: Option<Vec<String>>) -> Option<Read> {
        Some(Read {
            path: self.locate(file)?,
            extent,
            cuts: Vec::new(),
            is_globbed: file.is_globbed,
            below,
        })
    }

    /// The path that an argument names, unless the argument or the folder that it starts from is unknown.
    fn locate(&self, file: &Argument) -> Option<PathBuf> {
        if file.text.is_empty() {
            return None;
        }
        let written = Path::new(&file.text);
        if written.is_absolute() {
            return Some(written.into());
        }
        Some(self.scope.folder.as_ref()?.join(written))
    }
}

/// The `cat x` of `env LANG=C cat x` or of `timeout 5 cat x`.
fn wrapped_command(line: &CommandLine) -> Vec<Argument> {
    let operands = line.operands.iter().copied();
    let command = operands.skip_while(|word| is_setting_or_duration(&word.text));
    command.cloned().collect()
}

fn is_setting_or_duration(word: &str) -> bool {
    word.contains('=') || word.starts_with(|c: char| c.is_ascii_digit())
}

/// The options of `grep` or `rg` that choose files, in the form of [`Read::below`].
fn file_globs(line: &CommandLine) -> Vec<String> {
    let mut globs = Vec::new();
    for glob in line.values(&["g", "glob", "iglob", "include"]) {
        globs.push(glob.to_owned());
    }
    for file_type in line.values(&["t", "type"]) {
        globs.push(format!("*.{}", file_type.replace("markdown", "md")));
    }
    for glob in line.values(&["exclude", "exclude-dir"]) {
        globs.push(format!("!{glob}"));
    }
    globs
}
