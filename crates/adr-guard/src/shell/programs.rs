//! What each program does with its arguments. To teach a new reader, add a row to `READERS`.

use super::expand::Argument;
use super::{Input, Shell};
use crate::reads::{Extent, Read};

struct Reader {
    names: &'static [&'static str],
    extent: Extent,
    /// Short options that take a value.
    short: &'static str,
    /// Long options that take a value.
    long: &'static [&'static str],
    /// Options that give the script or pattern, which is otherwise the first operand.
    script: Option<&'static [&'static str]>,
    /// Options with which it prints no content.
    silent: &'static [&'static str],
}

const PLAIN: Reader = Reader {
    names: &[],
    extent: Extent::Whole,
    short: "",
    long: &[],
    script: None,
    silent: &[],
};
#[rustfmt::skip]
const READERS: [Reader; 9] = [
    Reader { names: &["cat", "tac", "more"], ..PLAIN },
    Reader { names: &["less"], short: "pPxyzbhjoOtT", ..PLAIN },
    Reader { names: &["nl"], short: "bdfhilnsvw", ..PLAIN },
    Reader { names: &["bat", "batcat"], short: "lrHm", long: &["language", "line-range", "style", "theme", "paging", "color"], ..PLAIN },
    Reader { names: &["head", "tail"], extent: Extent::Range, short: "nc", long: &["lines", "bytes"], ..PLAIN },
    Reader { names: &["sed", "gsed"], short: "efl", long: &["expression", "file"], script: Some(&["e", "f", "expression", "file"]), silent: &["i", "in-place"], ..PLAIN },
    Reader { names: &["awk", "gawk", "mawk"], short: "Ffvi", script: Some(&["f"]), silent: &["i"], ..PLAIN },
    Reader {
        names: &["grep", "egrep", "fgrep"], extent: Extent::Matches, short: "efmABCdD",
        long: &["regexp", "file", "max-count", "include", "exclude", "exclude-dir", "context", "after-context", "before-context"],
        script: Some(&["e", "f", "regexp", "file"]),
        silent: &["l", "L", "c", "q", "files-with-matches", "files-without-match", "count", "quiet", "silent"],
    },
    Reader {
        names: &["rg"], extent: Extent::Matches, short: "efmABCgtTjMrEd",
        long: &["regexp", "file", "max-count", "glob", "iglob", "type", "type-not", "context", "after-context", "before-context",
            "color", "sort", "max-depth", "max-columns", "replace"],
        script: Some(&["e", "f", "regexp", "file"]),
        silent: &["l", "c", "q", "files", "files-with-matches", "files-without-match", "count", "count-matches", "quiet"],
    },
];
/// Programs that run their operands, with their short options that take a value.
const WRAPPERS: [(&str, &str); 9] = [
    ("env", "u"),
    ("command", ""),
    ("builtin", ""),
    ("exec", ""),
    ("time", ""),
    ("nice", "n"),
    ("nohup", ""),
    ("sudo", "ug"),
    ("timeout", "sk"),
];

/// Whether a reader is named with anything after it, which most commands fail at a glance.
pub(super) fn may_read(command: &str) -> bool {
    let is_bare = |name: &str, rest: &str| {
        let rest = rest.split(['|', ';', '&', '\n']).next().unwrap_or_default();
        let is_count = |word: &str| {
            word.trim_start_matches(['-', 'n'])
                .bytes()
                .all(|byte| byte.is_ascii_digit())
        };
        name != "rg" && !command.contains("xargs") && rest.split_whitespace().take(8).all(is_count)
    };
    let words = command
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| reader(word).is_some());
    words.take(1000).any(|name| {
        !is_bare(
            name,
            &command[name.as_ptr() as usize - command.as_ptr() as usize + name.len()..],
        )
    })
}

/// Whether a program passes on only a part of its input.
pub(super) fn narrows(name: &str) -> bool {
    name == "wc"
        || reader(name)
            .is_some_and(|reader| reader.extent != Extent::Whole || reader.script.is_some())
}

fn reader(name: &str) -> Option<&'static Reader> {
    READERS.iter().find(|reader| reader.names.contains(&name))
}

/// Options by name without dashes, with their values; and the operands.
struct Parsed<'a> {
    options: Vec<(&'a str, &'a str)>,
    operands: Vec<&'a Argument>,
}

impl<'a> Parsed<'a> {
    /// With `ends_at_operand`, all from the first operand on is another command.
    fn of(arguments: &'a [Argument], short: &str, long: &[&str], ends_at_operand: bool) -> Self {
        let (mut parsed, mut rest) = (
            Self {
                options: Vec::new(),
                operands: Vec::new(),
            },
            arguments.iter(),
        );
        while let Some(argument) = rest.next() {
            let text = argument.text.as_str();
            let mut value = || rest.next().map_or("", |next| &next.text);
            if text == "--" {
                break;
            } else if let Some(name) = text.strip_prefix("--") {
                parsed
                    .options
                    .push(name.split_once('=').unwrap_or_else(|| {
                        (name, if long.contains(&name) { value() } else { "" })
                    }));
            } else if let Some(letters) =
                text.strip_prefix('-').filter(|letters| !letters.is_empty())
            {
                for (at, letter) in letters.char_indices() {
                    let (name, attached) = letters[at..].split_at(letter.len_utf8());
                    if short.contains(letter) {
                        parsed.options.push((
                            name,
                            if attached.is_empty() {
                                value()
                            } else {
                                attached
                            },
                        ));
                        break;
                    }
                    parsed.options.push((name, ""));
                }
            } else {
                parsed.operands.push(argument);
                if ends_at_operand {
                    break;
                }
            }
        }
        parsed.operands.extend(rest);
        parsed
    }

    fn values(&self, names: &[&str]) -> impl Iterator<Item = &'a str> {
        self.options
            .iter()
            .filter(|(name, _)| names.contains(name))
            .map(|(_, value)| *value)
    }

    fn has(&self, names: &[&str]) -> bool {
        self.values(names).next().is_some()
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
        let Some((name, arguments)) = words.split_first().filter(|_| self.depth < super::DEEPEST)
        else {
            return Vec::new();
        };
        let name = name.text.rsplit('/').next().unwrap_or_default();
        let wrapped = WRAPPERS
            .iter()
            .find(|(wrapper, _)| *wrapper == name)
            .map(|(_, short)| *short);
        match (
            name,
            wrapped.or((name == "xargs").then_some("nILPdsE")),
            reader(name),
        ) {
            ("cd" | "pushd" | "popd", ..) => {
                let target = Parsed::of(arguments, "", &[], false)
                    .operands
                    .pop()
                    .filter(|to| !["", "-"].contains(&&*to.text));
                self.scope.folder = target
                    .and_then(|target| self.read(target, Extent::Whole, None))
                    .map(|read| read.path);
            }
            ("sh" | "bash" | "zsh" | "dash", ..) => {
                let (parsed, outer) = (Parsed::of(arguments, "oO", &[], true), self.scope.clone());
                self.scope.variables.clear();
                parsed
                    .operands
                    .first()
                    .filter(|_| parsed.has(&["c"]))
                    .into_iter()
                    .for_each(|script| self.script(&script.text));
                self.scope = outer;
            }
            ("ls", ..) => {
                let operands = Parsed::of(arguments, "", &[], false).operands;
                return operands
                    .into_iter()
                    .filter_map(|file| self.read(file, Extent::Whole, None))
                    .collect();
            }
            ("find", ..) => return self.find(arguments),
            (_, Some(short), _) => {
                let parsed = Parsed::of(arguments, short, &[], true);
                let is_preamble = |word: &&Argument| {
                    word.text.contains('=') || word.text.starts_with(|c: char| c.is_ascii_digit())
                };
                let inner: Vec<Argument> = parsed
                    .operands
                    .iter()
                    .copied()
                    .skip_while(is_preamble)
                    .cloned()
                    .collect();
                if name == "xargs" {
                    self.run_on(&inner, input.names);
                } else if !parsed.has(&["v", "V", "C"]) {
                    self.depth += 1;
                    let names = self.program(&inner, redirected, input);
                    self.depth -= 1;
                    return names;
                }
            }
            (_, _, Some(reader)) => {
                self.reader(name, reader, arguments, redirected, input.is_piped)
            }
            _ => {}
        }
        Vec::new()
    }

    fn reader(
        &mut self,
        name: &str,
        reader: &Reader,
        arguments: &[Argument],
        redirected: &[Argument],
        is_piped: bool,
    ) {
        let Some((parsed, extent)) = printed(name, reader, arguments) else {
            return;
        };
        let is_recursive =
            name == "rg" || (extent == Extent::Matches && parsed.has(&["r", "R", "recursive"]));
        let types = parsed
            .values(&["t", "type"])
            .map(|kind| format!("*.{}", kind.replace("markdown", "md")));
        let unwanted = parsed
            .values(&["exclude", "exclude-dir"])
            .map(|glob| format!("!{glob}"));
        let globs = parsed
            .values(&["g", "glob", "iglob", "include"])
            .map(String::from)
            .chain(types)
            .chain(unwanted);
        let below = is_recursive.then(|| globs.collect());
        let here = [Argument {
            text: ".".into(),
            is_globbed: false,
        }];
        let implied = if redirected.is_empty() && is_recursive && !(is_piped && name == "rg") {
            &here
        } else {
            redirected
        };
        let files = if parsed.operands.iter().all(|file| file.text == "-") {
            implied.iter().collect()
        } else {
            parsed.operands
        };
        let reads: Vec<Read> = files
            .into_iter()
            .filter_map(|file| self.read(file, extent, below.clone()))
            .collect();
        self.reads.extend(reads);
    }

    /// `find` with tests of name and type alone. Any other test could leave out any file.
    fn find(&mut self, arguments: &[Argument]) -> Vec<Read> {
        let (folders, tests) = arguments.split_at(
            arguments
                .iter()
                .position(|word| word.text.starts_with(['-', '!', '(']))
                .unwrap_or(arguments.len()),
        );
        let (mut globs, mut tests, mut command) = (Vec::new(), tests.iter(), Vec::new());
        while let Some(test) = tests.next() {
            match test.text.as_str() {
                "-name" | "-iname" => globs.extend(tests.next().map(|glob| glob.text.clone())),
                "-type" | "-maxdepth" => drop(tests.next()),
                "-print" | "-print0" => {}
                "-exec" => command.extend(
                    tests
                        .by_ref()
                        .take_while(|word| ![";", "+"].contains(&&*word.text))
                        .cloned(),
                ),
                _ => return Vec::new(),
            }
        }
        let found: Vec<Read> = folders
            .iter()
            .filter_map(|folder| self.read(folder, Extent::Whole, Some(globs.clone())))
            .collect();
        self.run_on(&command, found.clone());
        if command.is_empty() {
            found
        } else {
            Vec::new()
        }
    }

    /// A command that `xargs` or `find` runs on files.
    fn run_on(&mut self, command: &[Argument], files: Vec<Read>) {
        let Some((name, arguments)) = command.split_first() else {
            return;
        };
        if let Some((_, extent)) =
            reader(&name.text).and_then(|reader| printed(&name.text, reader, arguments))
        {
            self.reads
                .extend(files.into_iter().map(|file| Read { extent, ..file }));
        }
    }

    fn read(&self, file: &Argument, extent: Extent, below: Option<Vec<String>>) -> Option<Read> {
        let written = Some(std::path::Path::new(&file.text)).filter(|_| !file.text.is_empty())?;
        let path = if written.is_absolute() {
            written.into()
        } else {
            self.scope.folder.as_ref()?.join(written)
        };
        Some(Read {
            path,
            extent,
            is_globbed: file.is_globbed,
            below,
        })
    }
}

/// The options and files of a reader, and how much of each file it prints, if any.
fn printed<'a>(
    name: &str,
    reader: &Reader,
    arguments: &'a [Argument],
) -> Option<(Parsed<'a>, Extent)> {
    let mut parsed = Parsed::of(arguments, reader.short, reader.long, false);
    if parsed.has(reader.silent) || parsed.has(&["help", "version"]) {
        return None;
    }
    let mut script = reader
        .script
        .and_then(|options| parsed.values(options).next());
    if reader.script.is_some() && script.is_none() && !parsed.operands.is_empty() {
        script = Some(&parsed.operands.remove(0).text);
    }
    let script = script.unwrap_or_default().trim();
    let extent = match name {
        "tail"
            if parsed
                .values(&["n", "c", "lines"])
                .any(|from| matches!(from, "+0" | "+1")) =>
        {
            Extent::Whole
        }
        "bat" | "batcat" if parsed.has(&["r", "line-range"]) => Extent::Range,
        "sed" | "gsed" if matches!(script, "p" | "1,$p") => Extent::Whole,
        "sed" | "gsed"
            if parsed.has(&["n", "quiet", "silent"])
                || script.ends_with('q')
                || script.ends_with("!d") =>
        {
            Extent::Range
        }
        _ if name.ends_with("awk") && !(script.starts_with('{') || script == "1") => Extent::Range,
        _ => reader.extent,
    };
    Some((parsed, extent))
}
