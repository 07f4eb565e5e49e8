//! `shell.tsv` has a command to a line, after the records or folders that it reads. `@1` is the path of record 1.
#![cfg(unix)]

use crate::Project;
use adr_guard::{Action, Call, files_read};

fn read_by(project: &Project, command: &str) -> String {
    let files = files_read(&Call::new(project.root(), Action::Shell(command.into())));
    let names = files.iter().map(|file| {
        file.file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_start_matches('0')
            .split('-')
            .next()
            .unwrap()
    });
    if files.is_empty() {
        "-".into()
    } else {
        names.collect::<Vec<_>>().join(",")
    }
}

#[test]
fn each_command_reads_what_the_table_says() {
    let project = Project::new();
    std::os::unix::fs::symlink("docs/adr/0001-a.md", project.root().join("link.txt")).unwrap();
    let rows = include_str!("shell.tsv")
        .lines()
        .map(|line| line.split_once('\t').unwrap());
    let wrong = rows.filter_map(|(expected, command)| {
        let paths = command
            .replace("@1", "docs/adr/0001-a.md")
            .replace("@2", "docs/adr/0002-b.md");
        let found = read_by(
            &project,
            &paths
                .replace("ROOT", project.root().to_str().unwrap())
                .replace('⏎', "\n"),
        );
        (found != expected).then(|| format!("{command} reads {found}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn commands_past_the_limits_are_unrecognised() {
    let project = Project::new();
    let read = "cat docs/adr/0001-a.md";
    assert_eq!(
        read_by(&project, &format!("{read} # {}", "x".repeat(255 << 10))),
        "1"
    );
    assert_eq!(
        read_by(&project, &format!("{read} # {}", "x".repeat(256 << 10))),
        "-"
    );
    assert_eq!(
        read_by(
            &project,
            &format!("{}{read}{}", "( ".repeat(5000), " )".repeat(5000))
        ),
        "-"
    );
    assert_eq!(
        read_by(&project, &format!("cat {}", "{a,b}".repeat(200))),
        "-"
    );
    let after_globs = |braces| {
        read_by(
            &project,
            &format!("cat *{} docs/adr/0001-a.md", "{x,y}".repeat(braces)),
        )
    };
    assert_eq!([after_globs(8), after_globs(12)], ["1", "-"]);
}
