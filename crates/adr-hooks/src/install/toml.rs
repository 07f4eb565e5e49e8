//! Our MCP server in Codex's settings. Lines are added and cut where the parser says, so all others stay.

use super::{ours, paragraph};
use std::ops::Range;
use toml_edit::{Document, Item, Table};

/// A person may take half an hour to answer a question.
const TIMEOUT_SECONDS: u32 = 1800;

/// `None` if another server has our name.
pub(super) fn add_server(text: &str, program: &str) -> Result<Option<String>, String> {
    if let Some(server) = server_with_our_name(&parse(text)?) {
        return Ok(is_ours(server).then(|| text.into()));
    }
    let program = serde_json::Value::from(program);
    let table = format!(
        "[mcp_servers.adr]\ncommand = {program}\nargs = [\"mcp\"]\ntool_timeout_sec = {TIMEOUT_SECONDS}"
    );
    let new = paragraph::append(text, &table);
    parse(&new)
        .map_err(|_| format!("has its servers in an inline table; add this by hand:\n{table}\n"))?;
    Ok(Some(new))
}

pub(super) fn remove_server(text: &str) -> Result<String, String> {
    let settings = parse(text)?;
    let Some(server) = server_with_our_name(&settings).filter(|server| is_ours(server)) else {
        return Ok(text.into());
    };
    // We write a table. A server on one line was typed by the person.
    let Some(table) = server.as_table() else {
        return Ok(text.into());
    };
    let mut statements = Vec::new();
    collect_statements(table, &mut statements);
    statements.sort_by_key(|statement| std::cmp::Reverse(statement.start));
    let mut rest = text.to_owned();
    for statement in statements {
        rest = paragraph::cut(&rest, statement);
    }
    if !parse(&rest).is_ok_and(|settings| server_with_our_name(&settings).is_none()) {
        return Err(
            "has `mcp_servers.adr` in a layout that cannot be cut out safely; remove it by hand"
                .into(),
        );
    }
    Ok(rest)
}

/// The header and each `key = value` of a table and of the tables in it. Comments between them are the person's.
fn collect_statements(table: &Table, found: &mut Vec<Range<usize>>) {
    if !table.is_implicit()
        && !table.is_dotted()
        && let Some(header) = table.span()
    {
        found.push(header.start..header.start);
    }
    for (_, item) in table {
        match item {
            Item::Table(inner) => collect_statements(inner, found),
            Item::Value(value) => found.extend(value.span()),
            Item::ArrayOfTables(tables) => tables
                .iter()
                .for_each(|inner| collect_statements(inner, found)),
            Item::None => {}
        }
    }
}

fn parse(text: &str) -> Result<Document<&str>, String> {
    Document::parse(text)
        .map_err(|error| format!("is not valid TOML ({}); repair it", error.message()))
}

fn server_with_our_name<'a>(settings: &'a Document<&str>) -> Option<&'a Item> {
    settings.get("mcp_servers")?.get("adr")
}

fn is_ours(server: &Item) -> bool {
    let program = server
        .get("command")
        .and_then(Item::as_str)
        .unwrap_or_default();
    let arguments = server
        .get("args")
        .and_then(Item::as_array)
        .into_iter()
        .flatten();
    let mut words = vec![program];
    words.extend(arguments.filter_map(|argument| argument.as_str()));
    ours::is_server(&words)
}
