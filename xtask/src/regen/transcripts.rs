//! `console` blocks, in the form that trycmd reads, filled with real output.

use super::Adr;
use anyhow::Context;

pub(super) fn rerun(page: &str, adr: &Adr) -> anyhow::Result<String> {
    let (mut result, mut in_transcript) = (String::new(), false);
    for line in page.lines() {
        match line.strip_prefix("$ adr ").filter(|_| in_transcript) {
            Some(args) => {
                let (code, output) = adr
                    .run(&shlex::split(args).with_context(|| format!("bad quotes in `{line}`"))?)?;
                let code = if code == 0 {
                    String::new()
                } else {
                    format!("? {code}\n")
                };
                result += &format!("{line}\n{code}{output}\n");
            }
            None if in_transcript && line != "```" => {}
            None => {
                in_transcript = line == "```console";
                result += &format!("{line}\n");
            }
        }
    }
    Ok(result)
}
