//! One more item in a field that a header has, or the first in place of a none.

use super::addition::Addition;
use super::change::Splice;
use super::document::Document;
use super::spelling::Spelling;
use super::values::bare_value;
use crate::claims::tokens::Token;
use crate::header::{Shape, Statement};
use crate::vocabulary::Term;
use crate::yaml;

pub(super) struct Extension<'a> {
    statement: &'a Statement,
    is_empty: bool,
    /// That of the field's last reference.
    spelling: Option<Spelling>,
}

impl<'a> Extension<'a> {
    pub(super) fn of(document: &Document, statement: &'a Statement) -> Self {
        let tokens = document.tokens(statement);
        let last = tokens.iter().rev().find_map(Token::reference);
        Self {
            statement,
            is_empty: says_nothing(&tokens),
            spelling: last.and_then(|reference| Spelling::of(reference, document.record)),
        }
    }

    pub(super) fn add(&self, document: &Document, addition: &Addition) -> Option<Splice> {
        let spelled = addition.spelled(self.spelling.as_ref(), document.record);
        let usual = match self.statement.shape {
            Shape::FrontMatter | Shape::Attribute => &addition.plain,
            _ => &addition.linked,
        };
        let value = spelled.as_deref().unwrap_or(usual);
        match self.statement.shape {
            Shape::FrontMatter => self.in_front_matter(document, value),
            Shape::Row | Shape::Column => Some(self.in_text(document, &value.replace('|', "\\|"))),
            Shape::Line | Shape::Attribute | Shape::Paragraph => {
                Some(self.in_text(document, value))
            }
        }
    }

    fn in_text(&self, document: &Document, new: &str) -> Splice {
        let text = document.text;
        let bare = bare_value(self.statement);
        if self.is_empty {
            let gap = if text[..bare.start].ends_with([' ', '\n', '：']) {
                ""
            } else {
                " "
            };
            return Splice {
                range: bare,
                text: format!("{gap}{new}"),
            };
        }
        if let Some((_, last_line)) = text[self.statement.span.start..bare.end].rsplit_once('\n') {
            let bullet =
                &last_line[..last_line.len() - last_line.trim_start_matches([' ', '-', '*']).len()];
            if bullet.ends_with("- ") || bullet.ends_with("* ") {
                return document.insertion(self.statement.span.end, &format!("\n{bullet}{new}"));
            }
        }
        let full_stop = usize::from(text[bare.clone()].ends_with('.'));
        let comma = if text[bare.clone()].contains('、') {
            "、"
        } else {
            ", "
        };
        document.insertion(bare.end - full_stop, &format!("{comma}{new}"))
    }

    fn in_front_matter(&self, document: &Document, new: &str) -> Option<Splice> {
        let text = document.text;
        let bare = bare_value(self.statement);
        let value = &text[bare.clone()];
        let raw = &text[self.statement.value.clone()];
        let is_quoted =
            text[..bare.start].ends_with(['"', '\'']) && text[bare.end..].starts_with(['"', '\'']);
        let whole = if is_quoted {
            bare.start - 1..bare.end + 1
        } else {
            bare.clone()
        };
        let item = self.item(document, new);

        if let Some(line) = raw
            .lines()
            .skip(1)
            .filter(|line| line.trim_start().starts_with("- "))
            .last()
        {
            let indent = &line[..line.find('-')?];
            return Some(
                document.insertion(self.statement.span.end, &format!("\n{indent}- {item}")),
            );
        }
        if !is_quoted && value.starts_with('[') && value.ends_with(']') {
            let inside = text[bare.start..bare.end - 1]
                .trim_end()
                .trim_end_matches(',');
            let comma = if inside == "[" { "" } else { ", " };
            return Some(document.insertion(bare.start + inside.len(), &format!("{comma}{item}")));
        }
        if self.is_empty {
            // The quotes of an empty string are blanked out, and so lie outside the bare value.
            let is_empty_string = raw.starts_with("\"\"") || raw.starts_with("''");
            let range = if is_empty_string {
                self.statement.value.start..self.statement.value.start + 2
            } else {
                whole
            };
            let gap = if text[..range.start].ends_with(' ') {
                ""
            } else {
                " "
            };
            let before_comment = if text[range.end..].starts_with('#') {
                " "
            } else {
                ""
            };
            return Some(Splice {
                range,
                text: format!("{gap}{item}{before_comment}"),
            });
        }
        if raw.contains('\n') {
            return None;
        }
        if new.contains(['"', '\'', '\\']) || (!is_quoted && item != new) {
            let old = if is_quoted {
                text[whole.clone()].into()
            } else {
                yaml::scalar(value)
            };
            return Some(Splice {
                range: whole,
                text: format!("[{old}, {item}]"),
            });
        }
        Some(document.insertion(bare.end, &format!(", {new}")))
    }

    /// A scalar, quoted as the field's other items are.
    fn item(&self, document: &Document, new: &str) -> String {
        let raw = &document.text[self.statement.value.clone()];
        let opening = raw.trim_start_matches(|c: char| c.is_whitespace() || "[-".contains(c));
        let is_toml =
            document.text[self.statement.label.end..self.statement.value.start].contains('=');
        if opening.starts_with('\'') && !new.contains('\'') {
            format!("'{new}'")
        } else if opening.starts_with('"') || is_toml {
            serde_json::Value::from(new).to_string()
        } else if opening.starts_with('0') {
            yaml::scalar(new)
        } else {
            scalar(new)
        }
    }
}

/// Like [`yaml::scalar`], but `0010` is quoted too, since YAML would read it as the number 8.
pub(super) fn scalar(value: &str) -> String {
    if value.starts_with('0') && value.bytes().all(|byte| byte.is_ascii_digit()) {
        return format!("\"{value}\"");
    }
    yaml::scalar(value)
}

/// Whether a value is blank, a dash or a none. A date is something.
pub(super) fn says_nothing(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| {
        token.is(Term::Nothing)
            || (token.is_neutral()
                && !matches!(token.kind, crate::claims::tokens::TokenKind::Date(_)))
    })
}
