//! Seeded Nygard logs of any size, about 13 KB a record.

use anyhow::ensure;
use fastrand::Rng;
use std::fmt::Write;
use std::path::{Path, PathBuf};

const RECORD_BYTES: usize = 13_000;
const WORDS: &str = "queue order service cache schema gateway token worker retry ledger index shard replica stream \
    tenant budget latency release contract migration storage request client deploy metric backup secret partition \
    should keeps needs writes reads limits owns the the the a of of to to and and in for with each when every";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The project folder to create
    folder: PathBuf,
    /// How many records
    #[arg(long, default_value_t = 180)]
    records: usize,
    /// The same seed gives the same files
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Which records replace which
    #[arg(long, value_enum, default_value_t = Lineage::Usual)]
    lineage: Lineage,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum Lineage {
    /// About one record in ten is superseded
    Usual,
    /// Each record replaces the one before it
    Chain,
    /// The last record replaces a quarter of the log. Of every three, one does not say so and one is not named.
    Fan,
    /// The last record is proposed, and would replace a quarter of the log
    Pending,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        write(&self.folder, self.records, self.seed, self.lineage)?;
        println!(
            "wrote {} records to {}",
            self.records,
            self.folder.join("doc/adr").display()
        );
        Ok(())
    }
}

pub(crate) fn write(
    folder: &Path,
    records: usize,
    seed: u64,
    lineage: Lineage,
) -> anyhow::Result<()> {
    let root = folder.join("doc/adr");
    ensure!(
        !root.exists(),
        "{} exists; remove it or name another folder",
        root.display()
    );
    std::fs::create_dir_all(&root)?;
    std::fs::write(folder.join(".adr-dir"), "doc/adr\n")?;

    let (mut rng, words) = (
        Rng::with_seed(seed),
        WORDS.split_whitespace().collect::<Vec<_>>(),
    );
    let titles: Vec<String> = (0..records)
        .map(|_| phrase(&mut rng, &words[..28], 4))
        .collect();
    let name = |at: usize| {
        format!(
            "{:04}-{}.md",
            at + 1,
            titles[at].to_lowercase().replace(' ', "-")
        )
    };
    let link = |at: usize| format!("[{}. {}]({})", at + 1, titles[at], name(at));
    let mut replaced = vec![String::new(); records];
    for at in 0..records {
        let successor = match lineage {
            Lineage::Usual => (rng.u8(..10) == 0).then(|| at + rng.usize(1..20)),
            Lineage::Chain => Some(at + 1),
            Lineage::Fan | Lineage::Pending => (at < records / 4).then_some(records - 1),
        };
        let status = match successor.filter(|&successor| successor < records) {
            Some(successor) => {
                if lineage != Lineage::Fan || at % 3 != 1 {
                    write!(replaced[successor], "\n\nSupersedes {}", link(at))?;
                }
                let is_silent =
                    lineage == Lineage::Pending || (lineage == Lineage::Fan && at % 3 == 2);
                if is_silent {
                    "Accepted".into()
                } else {
                    format!("Superseded by {}", link(successor))
                }
            }
            None if lineage == Lineage::Pending && at + 1 == records => "Proposed".into(),
            None if replaced[at].is_empty() && rng.u8(..20) == 0 => "Proposed".into(),
            None => "Accepted".into(),
        };
        let day = at * 3000 / records;
        let date = format!(
            "{}-{:02}-{:02}",
            2016 + day / 336,
            day / 28 % 12 + 1,
            day % 28 + 1
        );
        let mut text = format!(
            "# {}. {}\n\nDate: {date}\n\n## Status\n\n{status}{}\n",
            at + 1,
            titles[at],
            replaced[at]
        );
        for heading in ["Context", "Decision", "Consequences"] {
            write!(text, "\n## {heading}\n")?;
            let end = text.len() + RECORD_BYTES / 3 - 200;
            while text.len() < end {
                let sentences: Vec<String> =
                    (0..4).map(|_| phrase(&mut rng, &words, 14) + ".").collect();
                write!(text, "\n{}\n", sentences.join("\n"))?;
            }
        }
        std::fs::write(root.join(name(at)), text)?;
    }
    Ok(())
}

fn phrase(rng: &mut Rng, words: &[&str], length: usize) -> String {
    let mut phrase = (0..length)
        .map(|_| words[rng.usize(..words.len())])
        .collect::<Vec<_>>()
        .join(" ");
    phrase[..1].make_ascii_uppercase();
    phrase
}
