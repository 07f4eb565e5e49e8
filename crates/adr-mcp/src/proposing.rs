//! The tool `adr_propose`.

use crate::{Answer, Server, arguments, day_of};
use adr_compact::{Writer, lifecycle};
use adr_core::{Log, Record};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Proposal {
    title: String,
    body: Option<String>,
    #[serde(default)]
    supersedes: Vec<String>,
    partial: Option<String>,
    #[serde(default)]
    amends: Vec<String>,
    domain: Option<String>,
    root: Option<String>,
}

impl Server {
    pub(crate) fn propose(&self, mut given: Map<String, Value>) -> Answer {
        // Models often give one record without its list.
        for name in ["supersedes", "amends"] {
            if let Some(one) = given.get_mut(name)
                && (one.is_u64() || one.as_str().is_some_and(|id| !id.is_empty()))
            {
                *one = json!([one]);
            }
        }
        let proposal: Proposal = arguments("adr_propose", given)?;
        let project = (self.open)()?;
        let today = day_of(&(self.clock)())?;
        // A project with no log gets no lock file either.
        proposal.root_in(&project.load()?)?;

        let writer = Writer::lock(&project)?;
        let log = project.load()?;
        let root = proposal.root_in(&log)?;
        let log = log.whole_around(&root).unwrap_or(log);
        let mut request = lifecycle::New::titled(&root, &proposal.title, today);
        request.body = proposal.body.as_deref();
        request.domain = proposal.domain.as_deref();
        request.partial = proposal.partial.as_deref();
        request.supersedes = find_all(&log, &proposal.supersedes)?;
        request.amends = find_all(&log, &proposal.amends)?;
        let plan = lifecycle::new(&log, &request)?;
        writer.apply(&plan)?;

        let after = log.project().load()?;
        let new = after
            .records()
            .find(|record| log.by_key(&record.key()).is_none());
        let new = new.ok_or("the record was written, but cannot be found; run `adr check`")?;
        let answer = json!({
            "schema": adr_context::Schema::CURRENT,
            "id": new.id(),
            "path": new.path(),
            "effective": new.effective(),
            "notes": plan.notes,
            "next": "It binds nothing yet. Tell the user, who may accept it; do not accept it yourself.",
        });
        Ok(answer.to_string())
    }
}

impl Proposal {
    fn root_in(&self, log: &Log) -> Result<String, String> {
        if log.roots().is_empty() {
            return Err(log.explain_absence());
        }
        let root = match &self.root {
            Some(named) => {
                let named = log.project().relative(named.as_ref());
                let mut roots = log.roots().iter().map(String::as_str);
                roots.find(|root| *root == named)
            }
            None => log.root_for_new_record(""),
        };
        let choose = || format!("name the log in `root`: {}", log.roots().join(", "));
        root.map(String::from).ok_or_else(choose)
    }
}

fn find_all<'a>(log: &'a Log, names: &[String]) -> Result<Vec<Record<'a>>, adr_core::Error> {
    names.iter().map(|name| log.find(name)).collect()
}
