use super::Markers;

const MARKERS: Markers = Markers::new("<!-- a -->", "<!-- z -->");
const BLOCK: &str = "<!-- a -->\ntable\n<!-- z -->";

#[test]
fn an_example_of_the_markers_is_no_block() {
    for example in [
        "```md\n<!-- a -->\n<!-- z -->\n```",
        "~~~\n<!-- a -->\n<!-- z -->\n~~~",
        "````\n```\n<!-- a -->\n<!-- z -->\n```\n````",
        "- Like so:\n\n  ```\n  <!-- a -->\n  <!-- z -->\n  ```",
        "    <!-- a -->\n    <!-- z -->",
        "> <!-- a -->\n> <!-- z -->",
        "<div>\n<pre>\n<!-- a -->\n<!-- z -->\n</pre>\n</div>",
        "Keep `<!-- a -->` and <!-- z --> as they are.",
        "<!-- a --> opens it, and\n<!-- z --> closes it.",
    ] {
        for newline in ["\n", "\r\n", "\r"] {
            assert_eq!(
                MARKERS.find(&example.replace('\n', newline)),
                Ok(None),
                "{example}"
            );
            let text = format!("{example}\n\n{BLOCK}\n\n{example}\n").replace('\n', newline);
            let block = MARKERS.find(&text).unwrap().unwrap();
            assert_eq!(text[block.range], BLOCK.replace('\n', newline));
            assert_eq!(block.line, example.lines().count() + 2);
        }
    }
}

#[test]
fn a_block_needs_no_blank_lines_and_may_have_space_around_its_markers() {
    for text in [
        "<details>\n<!-- a -->\n\n| x |\n<!-- z -->\n</details>\n",
        "Prose\n  <!-- a --> \n<!-- z -->\t",
    ] {
        assert_eq!(MARKERS.find(text).unwrap().unwrap().line, 2);
    }
}

#[test]
fn unpaired_and_repeated_markers_are_named_by_line() {
    for (text, line) in [
        ("\n<!-- a -->\n", 2),
        ("\n\n<!-- z -->\n", 3),
        ("<!-- z -->\n<!-- a -->\n", 1),
        ("<!-- a -->\n<!-- z -->\nProse\n<!-- a -->\n<!-- z -->\n", 4),
        ("<!-- a -->\n<!-- z -->\nProse\n\n<!-- z -->\n", 5),
    ] {
        assert_eq!(MARKERS.find(text).unwrap_err().line, line, "{text}");
    }
    assert_eq!(
        MARKERS
            .find_written(&format!("Prose\n\n```\n{BLOCK}\n"))
            .unwrap_err()
            .line,
        3
    );
}
