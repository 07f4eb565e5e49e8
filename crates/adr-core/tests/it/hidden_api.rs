//! Released items that exist for the sibling crates. The API check does not follow an item that is hidden from the
//! documentation, so this file names each with its released signature, and stops compiling if one changes.

use adr_core::{check_format_version, edit, path, text};
use std::borrow::Cow;
use std::ops::Range;

const _: fn(&str) -> &str = path::folder;
const _: fn(&str) -> &str = path::file_name;
const _: fn(&str, &str) -> String = path::join;
const _: fn(&str, &str) -> String = path::relative;
const _: for<'a> fn(&str, &'a str) -> Option<&'a str> = path::below;
const _: fn(&str, &str) -> String = path::link;

const _: fn(&[u8]) -> Option<Cow<'_, str>> = text::decode;
const _: fn(&[u8], &str) -> Option<Vec<u8>> = text::encode_like;
const _: fn(&str) -> Cow<'_, str> = text::printable;
const _: fn(&str) -> &'static str = text::newline;
const _: fn(&str) -> String = text::one_line;
const _: fn(&str, usize) -> Cow<'_, str> = text::clip;
const _: fn(&str) -> usize = text::width;
const _: fn(&str, usize) -> Cow<'_, str> = text::clip_to_width;
const _: fn(&str) -> String = text::quote;
const _: fn(char) -> bool = text::is_cjk;

const _: fn(Option<u64>, u32) -> Result<(), String> = check_format_version;

type Replacement = (Range<usize>, String);
const _: fn(&str, Vec<Replacement>) -> String = edit::splice;
const _: fn(&str, Option<Replacement>) -> String = edit::splice;
