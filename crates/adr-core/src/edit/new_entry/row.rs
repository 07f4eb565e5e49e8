//! A new entry as a row of a table.

use super::Model;
use super::heading::date_like;
use crate::edit::filling::Filler;
use crate::edit::splice;
use crate::header::{Field, field};
use crate::markup::range_in;
use crate::vocabulary::{Label, Term, writing};
use crate::{Date, Error, text};

/// A row with the cells of `model`: the new ID, title, status and date, the body if there is one, and blanks.
pub(super) fn like(model: &Model, filler: &Filler) -> Result<String, Error> {
    let line = &model.lines[0];
    let row = &model.text[line.span.clone()];
    let old = field::cells(row.trim());
    let names = column_names(model);
    let meanings: Vec<Option<Field>> = names.iter().map(|name| meaning(name, filler)).collect();
    let Some(status) = column_of(&meanings, Label::Status).filter(|&at| at < old.len()) else {
        return Err(Error::Refused(format!(
            "the table in {} has no status column, so a new row could not be proposed; add a Status column, or add {} by hand",
            model.record.path(),
            filler.id.stem
        )));
    };

    let mut new: Vec<Option<String>> = vec![None; old.len()];
    new[status] = Some(proposed_like(old[status], filler));
    let number = &filler.id.stem[filler.id.digits.clone()];
    if !model.number().is_empty()
        && let Some(at) = old.iter().position(|cell| is_id(cell, model))
    {
        new[at] = Some(old[at].replace(model.number(), number).replace("~~", ""));
    }
    if let Some(at) = column_of(&meanings, Label::Date).filter(|&at| at < old.len()) {
        new[at] = Some(date_like(old[at], filler.record.today));
    }
    let Some(title) = title_column(model, &old, &new) else {
        return Err(no_column_for("title", model));
    };
    new[title] = Some(title_like(old[title], filler));
    if let Some(body) = filler.record.body {
        let Some(at) = body_column(&meanings, &new, title) else {
            return Err(no_column_for("body", model));
        };
        new[at] = Some(in_cell(body));
    }

    let cells = old.iter().zip(new);
    let changes = cells.map(|(old, new)| cell_like(row, old, &new.unwrap_or_default()));
    Ok(splice(row, changes))
}

/// The cells of the table's first row.
fn column_names<'a>(model: &Model<'a>) -> Vec<&'a str> {
    let above = model.text[..model.lines[0].span.start].lines().rev();
    let head = above.take_while(|line| line.contains('|')).last();
    field::cells(head.unwrap_or_default().trim())
}

fn meaning(name: &str, filler: &Filler) -> Option<Field> {
    let (field, _) = field::classify(name.trim_matches(['*', '_']), filler.vocabulary)?;
    Some(field)
}

fn column_of(meanings: &[Option<Field>], label: Label) -> Option<usize> {
    let wanted = Some(Field::Plain(label));
    meanings.iter().position(|meaning| *meaning == wanted)
}

/// The `01` in a date is no ID.
fn is_id(cell: &str, model: &Model) -> bool {
    cell.contains(model.number()) && Date::scan(cell).is_none()
}

/// The free cell that holds the model's title, else the first free one.
fn title_column(model: &Model, old: &[&str], new: &[Option<String>]) -> Option<usize> {
    let title = text::gist(model.record.title());
    let mut free = (0..old.len()).filter(|&at| new[at].is_none());
    let holder = free
        .clone()
        .find(|&at| text::gist(old[at]).contains(&title));
    holder.or_else(|| free.next())
}

/// A free Decision column, else the first after the title that holds no relation.
fn body_column(meanings: &[Option<Field>], new: &[Option<String>], title: usize) -> Option<usize> {
    if let Some(at) = column_of(meanings, Label::Decision)
        && new.get(at) == Some(&None)
    {
        return Some(at);
    }
    (title..new.len().min(meanings.len()))
        .find(|&at| new[at].is_none() && !matches!(meanings[at], Some(Field::Relation { .. })))
}

fn proposed_like(old: &str, filler: &Filler) -> String {
    let words = old.trim_start_matches(|c: char| !c.is_alphabetic());
    let word = match filler.vocabulary.term(words) {
        Some(found) => writing::word_like(&words[..found.length], &filler.proposed()),
        None => filler.proposed(),
    };
    match filler.habits.sign(Term::Proposed) {
        Some(sign) => format!("{sign} {word}"),
        None => word,
    }
}

fn title_like(old: &str, filler: &Filler) -> String {
    let title = in_cell(filler.record.title);
    if old.starts_with("**") {
        return format!("**{title}**");
    }
    title
}

fn in_cell(words: &str) -> String {
    text::one_line(words).replace('|', "\\|")
}

/// The change to one cell. In a table whose bars stand in line, the cell keeps its width if the words fit.
fn cell_like(row: &str, old: &str, new: &str) -> crate::edit::Replacement {
    let range = range_in(row, old);
    let start = row[..range.start].trim_end_matches(' ').len();
    let end = row.len() - row[range.end..].trim_start_matches(' ').len();
    let mut cell = format!(" {new} ");
    if row.contains("  |") {
        let missing = text::width(&row[start..end]).saturating_sub(text::width(&cell));
        cell.push_str(&" ".repeat(missing));
    }
    // A table may have no bars at its edges.
    if start == 0 {
        cell.remove(0);
    }
    (start..end, cell)
}

fn no_column_for(what: &str, model: &Model) -> Error {
    Error::Refused(format!(
        "the table in {} has no column for the {what}; add one, or write the row by hand",
        model.record.path()
    ))
}
