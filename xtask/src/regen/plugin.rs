//! The Claude Code plugin, made of what `adr install claude` writes.

use super::Adr;
use serde_json::{Value, json};
use std::path::PathBuf;

pub(super) fn files(adr: &Adr) -> anyhow::Result<Vec<(PathBuf, String)>> {
    let project = tempfile::tempdir()?;
    std::fs::write(project.path().join(".adr.yaml"), "")?;
    adr.run(&["-C", &project.path().to_string_lossy(), "install", "claude"])?;
    let read = |name: &str| std::fs::read_to_string(project.path().join(name));
    let settings: Value = serde_json::from_str(&read(".claude/settings.json")?)?;
    let description = "Tells Claude which Architecture Decision Records still hold. Needs adr and adr-hook on the PATH.";
    let author = json!({ "name": "The adr authors" });
    let plugin = json!({ "name": "adr", "version": env!("CARGO_PKG_VERSION"), "description": description, "author": author });
    let listed = json!({ "name": "adr", "source": "./plugin", "description": description });
    let marketplace =
        json!({ "name": "adr", "owner": author, "description": description, "plugins": [listed] });
    let files = [
        (
            ".claude-plugin/marketplace.json",
            format!("{marketplace:#}\n"),
        ),
        ("plugin/.claude-plugin/plugin.json", format!("{plugin:#}\n")),
        (
            "plugin/hooks/hooks.json",
            format!("{:#}\n", json!({ "hooks": settings["hooks"] })),
        ),
        ("plugin/.mcp.json", read(".mcp.json")?),
        ("plugin/commands/adr.md", read(".claude/commands/adr.md")?),
        (
            "plugin/skills/adr-compaction/SKILL.md",
            read(".claude/skills/adr-compaction/SKILL.md")?,
        ),
        (
            "plugin/skills/adr-decisions/SKILL.md",
            read(".claude/skills/adr-decisions/SKILL.md")?,
        ),
    ];
    Ok(files.map(|(name, text)| (name.into(), text)).into())
}
