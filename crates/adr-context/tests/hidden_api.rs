//! The released items that have left the documentation, used as a program written against the release uses them.

use adr_context::{Cursor, budget, escape};

#[test]
fn budgets_and_escaping_keep_their_paths_and_signatures() {
    let size: usize = budget::size(&"four");
    assert_eq!(size, 6);
    assert!(budget::room_beside(&"four") < budget::RESPONSE);

    let mut items = vec!["one", "two"];
    let left_out: usize = budget::fit(&mut items, 0);
    assert_eq!(items.len() + left_out, 2);
    let few: Vec<String> = budget::first_few(["one".to_owned()], 3);
    assert_eq!(few, ["one"]);
    assert_eq!(budget::pieces("one two", 4).collect::<String>(), "one two");

    let markdown: fn(&str) -> String = escape::markdown;
    assert_eq!(markdown("a|b"), "a\\|b");
}

#[test]
fn a_cursor_keeps_its_path_and_signatures() {
    let subject = || "the log".to_owned();
    let cursor: Cursor<'_> = Cursor::new(&subject);
    let written: String = cursor.write((2, 5));
    assert_eq!(cursor.read(Some(&written)), Some((2, 5)));
}
