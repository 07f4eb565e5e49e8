//! One entry of ours in one file, and how it is added and removed.

use super::Setup;
use super::json::Json;
use adr_core::text;
use serde_json::Value;
use std::path::{Path, PathBuf};

const SIGNATURE: &str = "Written by `adr install";
const BLOCK: [&str; 2] = ["<!-- adr:start -->", "<!-- adr:end -->"];

/// From a file's text to its new text, perhaps with a step for the person. The error says why it is left alone.
pub(super) type Change = fn(&Item, Option<String>, &mut Setup) -> Result<Option<String>, String>;

pub(crate) struct Item {
    pub(super) path: PathBuf,
    kind: Kind,
}

enum Kind {
    Json(Json),
    /// Our MCP server in Codex's settings, with its program.
    TomlServer(String),
    /// A file that is all ours.
    File(String),
    /// A marked block in a Markdown file.
    Block,
}

impl Item {
    pub(crate) fn hook(path: &Path, event: &str, group: Value) -> Self {
        Self { path: path.into(), kind: Kind::Json(Json::Hook(event.into(), group)) }
    }

    pub(crate) fn listed(path: &Path, keys: &'static [&'static str; 2], value: String) -> Self {
        Self { path: path.into(), kind: Kind::Json(Json::Listed(keys, value)) }
    }

    pub(crate) fn keyed(path: &Path, keys: &'static [&'static str; 2], value: Value) -> Self {
        Self { path: path.into(), kind: Kind::Json(Json::Server(keys, value)) }
    }

    pub(crate) fn toml_server(path: PathBuf, program: String) -> Self {
        Self { path, kind: Kind::TomlServer(program) }
    }

    pub(crate) fn file(path: PathBuf, text: &str) -> Self {
        Self { path, kind: Kind::File(text.into()) }
    }

    pub(crate) fn skill(folder: &Path) -> Self {
        Self::file(folder.join("skills/adr-compaction/SKILL.md"), include_str!("../../assets/skill.md"))
    }

    pub(super) fn block(path: PathBuf) -> Self {
        Self { path, kind: Kind::Block }
    }

    pub(super) fn add(&self, old: Option<String>, setup: &mut Setup) -> Result<Option<String>, String> {
        let text = old.as_deref().unwrap_or_default();
        let newline = text::newline(text);
        let new = match &self.kind {
            Kind::Json(entry) => entry.add(text, setup.allows_comments)?,
            Kind::File(_) if old.is_some() && !text.contains(SIGNATURE) => None,
            Kind::File(new) => Some(new.replace('\n', newline)),
            Kind::TomlServer(program) => add_server(text, program)?,
            Kind::Block => {
                let block = format!("{}\n{}{}", BLOCK[0], include_str!("../../assets/agents.md"), BLOCK[1])
                    .replace('\n', newline);
                Some(match split_block(text)? {
                    Some((before, after)) => [before, &block, after].concat(),
                    None => [text, if text.is_empty() { "" } else { newline }, &block, newline].concat(),
                })
            }
        };
        if new.is_none() {
            setup.steps.push(format!(
                "{} has something else under our name, which stays; remove it and install again to get ours.",
                self.path.display()
            ));
        }
        Ok(new.or(old))
    }

    pub(super) fn remove(&self, old: Option<String>, setup: &mut Setup) -> Result<Option<String>, String> {
        let Some(text) = old else { return Ok(None) };
        let newline = text::newline(&text);
        let new = match &self.kind {
            Kind::Json(entry) => entry.remove(&text, setup.allows_comments)?,
            Kind::File(_) if text.contains(SIGNATURE) => String::new(),
            Kind::File(_) => text.clone(),
            Kind::TomlServer(_) => remove_server(&text)?,
            Kind::Block => split_block(&text)?.map_or(text.clone(), |(before, after)| {
                let after = after.strip_prefix(newline).unwrap_or(after);
                [
                    before
                        .strip_suffix(newline)
                        .filter(|_| after.is_empty() || before.ends_with(&newline.repeat(2)))
                        .unwrap_or(before),
                    after,
                ]
                .concat()
            }),
        };
        // A file that held nothing else goes too.
        Ok((new == text || !new.trim_matches(|c: char| c.is_whitespace() || "{}".contains(c)).is_empty())
            .then_some(new))
    }
}

fn split_block(text: &str) -> Result<Option<(&str, &str)>, String> {
    let Some((before, rest)) = text.split_once(BLOCK[0]) else { return Ok(None) };
    let (_, after) = rest.split_once(BLOCK[1]).ok_or(format!("has `{}` but no `{}`; add it", BLOCK[0], BLOCK[1]))?;
    Ok(Some((before, after)))
}

fn parse_toml(text: &str) -> Result<toml_edit::DocumentMut, String> {
    text.parse().map_err(|error: toml_edit::TomlError| format!("is not valid TOML ({}); repair it", error.message()))
}

fn is_our_server(server: &toml_edit::Item) -> bool {
    server.get("args").and_then(|args| args.get(0)?.as_str()) == Some("mcp")
}

/// `None` if another server has our name.
fn add_server(text: &str, program: &str) -> Result<Option<String>, String> {
    if let Some(server) = parse_toml(text)?.get("mcp_servers").and_then(|servers| servers.get("adr")) {
        return Ok(is_our_server(server).then(|| text.into()));
    }
    // A person may take half an hour to answer a question.
    let table =
        format!("[mcp_servers.adr]\ncommand = {}\nargs = [\"mcp\"]\ntool_timeout_sec = 1800\n", Value::from(program));
    let gap = if text.is_empty() {
        ""
    } else if text.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    let new = text.to_owned() + &format!("{gap}{table}").replace('\n', text::newline(text));
    parse_toml(&new).map_err(|_| format!("has its servers in an inline table; add this by hand:\n{table}"))?;
    Ok(Some(new))
}

fn remove_server(text: &str) -> Result<String, String> {
    let mut settings = parse_toml(text)?;
    let servers = settings.get_mut("mcp_servers").and_then(|servers| servers.as_table_like_mut());
    let Some(ours) = servers
        .filter(|servers| servers.get("adr").is_some_and(is_our_server))
        .and_then(|servers| servers.remove("adr"))
    else {
        return Ok(text.into());
    };
    // Comments above our table are the person's.
    let above = ours.as_table().and_then(|table| table.decor().prefix()?.as_str()).unwrap_or_default().trim_end();
    let rest = settings.to_string() + above + if above.is_empty() { "" } else { "\n" };
    Ok(rest.replace("\r\n", "\n").replace('\n', text::newline(text)))
}
