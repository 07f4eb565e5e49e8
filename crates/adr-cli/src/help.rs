//! The list of commands in `adr --help`, grouped by job. clap has headings only for flags.

use clap::Command;
use std::fmt::Write;

const GROUPS: [(&str, &[&str]); 7] = [
    (
        "See which decisions hold",
        &["status", "list", "show", "explain", "doubts"],
    ),
    (
        "Find the decisions for a task",
        &["search", "for", "context", "brief", "refs"],
    ),
    (
        "Write and change records",
        &[
            "new",
            "accept",
            "reject",
            "deprecate",
            "supersede",
            "amend",
            "link",
        ],
    ),
    (
        "Keep the log in order",
        &["check", "index", "renumber", "compaction", "recover"],
    ),
    (
        "Show the log to others",
        &["report", "graph", "diff", "generate"],
    ),
    (
        "Work with coding agents",
        &["install", "uninstall", "doctor", "warnings", "mcp"],
    ),
    (
        "Set up",
        &["init", "config", "completions", "man", "schema"],
    ),
];

/// `cli` with a help that lists its commands under those headings.
pub(crate) fn grouped(cli: Command) -> Command {
    let heading = *cli.get_styles().get_header();
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n\n");
    for (job, names) in GROUPS {
        let _ = write!(
            template,
            "{heading}{job}:{heading:#}\n{}\n",
            list(&cli, names)
        );
    }
    template += "{all-args}\n\n`adr help COMMAND` tells more of each command.";
    cli.mut_subcommands(|command| command.hide(true))
        .override_usage("adr [OPTIONS] [COMMAND]")
        .help_template(template)
}

fn list(cli: &Command, names: &[&str]) -> String {
    let mut group = Command::new("adr")
        .disable_help_subcommand(true)
        .max_term_width(100)
        .help_template("{subcommands}");
    for (place, name) in names.iter().enumerate() {
        group = group.subcommands(
            cli.find_subcommand(name)
                .map(|command| command.clone().display_order(place)),
        );
    }
    group.render_help().ansi().to_string()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn each_command_is_in_one_group() {
        let cli = crate::Cli::command();
        let shown = cli
            .get_subcommands()
            .filter(|command| !command.is_hide_set());
        let mut commands: Vec<&str> = shown.map(clap::Command::get_name).collect();
        let mut listed = super::GROUPS.map(|(_, names)| names).concat();
        commands.sort_unstable();
        listed.sort_unstable();
        assert_eq!(listed, commands);
    }
}
