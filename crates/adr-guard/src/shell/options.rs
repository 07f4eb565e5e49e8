//! A command's arguments, sorted into options and operands in the manner of `getopt`.

use super::expand::Argument;
use std::slice::Iter;

/// The arguments of one command.
#[derive(Default)]
pub(super) struct CommandLine<'a> {
    options: Vec<Given<'a>>,
    pub(super) operands: Vec<&'a Argument>,
}

/// One option, as it was given.
struct Given<'a> {
    /// Without dashes.
    name: &'a str,
    /// Empty for an option that takes none.
    value: &'a str,
}

/// Where a program takes its options.
#[derive(PartialEq)]
enum Placement {
    Anywhere,
    BeforeOperands,
}

impl<'a> CommandLine<'a> {
    /// `short` and `long` are the options that take a value.
    pub(super) fn of(arguments: &'a [Argument], short: &str, long: &[&str]) -> Self {
        Self::parse(arguments, short, long, Placement::Anywhere)
    }

    /// For a program that runs another. In `nice -n 5 head -n 3 x`, the second `-n` belongs to `head`.
    pub(super) fn of_wrapper(arguments: &'a [Argument], short: &str) -> Self {
        Self::parse(arguments, short, &[], Placement::BeforeOperands)
    }

    /// The values of the options with any of these names.
    pub(super) fn values(&self, names: &[&str]) -> impl Iterator<Item = &'a str> {
        self.options
            .iter()
            .filter(|option| names.contains(&option.name))
            .map(|option| option.value)
    }

    pub(super) fn has(&self, names: &[&str]) -> bool {
        self.values(names).next().is_some()
    }

    /// The `20` of `head -20`, which reads as the options `2` and `0`.
    pub(super) fn digits(&self) -> String {
        let names = self.options.iter().map(|option| option.name);
        names.filter(|name| name.parse::<u8>().is_ok()).collect()
    }

    fn parse(arguments: &'a [Argument], short: &str, long: &[&str], placement: Placement) -> Self {
        let mut line = Self::default();
        let mut rest = arguments.iter();
        while let Some(argument) = rest.next() {
            let text = argument.text.as_str();
            if text == "--" {
                break;
            }
            if let Some(option) = text.strip_prefix("--") {
                line.add_long(option, long, &mut rest);
            } else if let Some(letters) = text.strip_prefix('-')
                && !letters.is_empty()
            {
                line.add_short(letters, short, &mut rest);
            } else {
                line.operands.push(argument);
                if placement == Placement::BeforeOperands {
                    break;
                }
            }
        }
        line.operands.extend(rest);
        line
    }

    /// `--lines=3`, `--lines 3` or `--quiet`.
    fn add_long(&mut self, option: &'a str, with_value: &[&str], rest: &mut Iter<'a, Argument>) {
        if let Some((name, value)) = option.split_once('=') {
            self.add(name, value);
        } else if with_value.contains(&option) {
            self.add(option, next_text(rest));
        } else {
            self.add(option, "");
        }
    }

    /// `-n3`, `-n 3` or several in one, as in `-qn3`.
    fn add_short(&mut self, letters: &'a str, with_value: &str, rest: &mut Iter<'a, Argument>) {
        for (at, letter) in letters.char_indices() {
            let (name, attached) = letters[at..].split_at(letter.len_utf8());
            if !with_value.contains(letter) {
                self.add(name, "");
            } else if attached.is_empty() {
                self.add(name, next_text(rest));
            } else {
                self.add(name, attached);
                return;
            }
        }
    }

    fn add(&mut self, name: &'a str, value: &'a str) {
        self.options.push(Given { name, value });
    }
}

fn next_text<'a>(rest: &mut Iter<'a, Argument>) -> &'a str {
    rest.next().map_or("", |next| &next.text)
}
