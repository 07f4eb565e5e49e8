//! What each client must pass on to the model.

use super::clients::{Client, Stage};
use super::model::{Call, MAIN_PROMPT, last_plan};
use crate::workspace;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

type Scenario = fn(&Stage) -> Result<()>;

const BRIEF: &str = "Superseded (2), old → new";
const POINTER: &str = "`search WORDS` finds one";
const WARNING: &str = "is superseded and no longer holds. What holds now: ADR-0008";
const TASK: &str = "Store the money of refunds as integer cents";
const MONEY_RULE: &str = "Every amount is an integer number of cents";
const READ_SUPERSEDED: Call = Call::Shell("cat docs/adr/0005-queue-orders-in-redis.md");

pub(super) fn all() -> Vec<(Client, &'static str, Scenario)> {
    let common: [(_, Scenario); 8] = [
        ("brief and warnings", warnings),
        ("prompt", prompt),
        ("edit", edit),
        ("rule", rule),
        ("propose", propose),
        ("guard", guard),
        ("context tool", context),
        ("told once", told_once),
    ];
    let mut all: Vec<_> = Client::ALL
        .into_iter()
        .flat_map(|client| common.map(|(name, scenario)| (client, name, scenario)))
        .collect();
    all.extend::<[(_, _, Scenario); 14]>([
        (Client::Claude, "subagent", subagent),
        (Client::Opencode, "subagent", subagent),
        (Client::Copilot, "subagent", subagent),
        (
            Client::Copilot,
            "through Claude Code's settings",
            through_claude,
        ),
        (Client::Copilot, "teammate without adr", without_adr),
        (Client::Copilot, "compaction on autopilot", autopilot),
        (Client::Claude, "pointer after compact", compact),
        (Client::Claude, "plugin", plugin),
        (
            Client::Claude,
            "compaction accept and restore",
            accept_and_restore,
        ),
        (Client::Claude, "compaction drafts", |stage| {
            outcome(stage, "drafts", "drafts", "ADR-0012 proposed")
        }),
        (Client::Claude, "compaction changes", |stage| {
            outcome(stage, "changes", "drafting", "")
        }),
        (Client::Claude, "compaction cancel", |stage| {
            outcome(stage, "cancel", "cancelled", "")
        }),
        (Client::Claude, "compaction headless", headless),
        (Client::Gemini, "compaction in the terminal", terminal),
    ]);
    all
}

fn holds(request: Option<&String>, words: &str) -> Result<()> {
    ensure!(
        request.is_some_and(|request| request.contains(words)),
        "the model did not receive `{words}`"
    );
    Ok(())
}

fn warnings(stage: &Stage) -> Result<()> {
    let live = Call::Shell("cat docs/adr/0003-store-money-as-cents.md");
    let received = stage.converse(vec![
        live,
        READ_SUPERSEDED,
        Call::Read("docs/adr/0002-poll-for-orders.md"),
    ])?;
    holds(received.main.first(), BRIEF)?;
    holds(received.main.get(1), "Tax is rounded once")?;
    ensure!(
        ["⚠️", "ℹ️"]
            .iter()
            .all(|mark| received.main[1].matches(mark).count()
                == received.main[0].matches(mark).count()),
        "a live record drew a warning"
    );
    holds(received.main.get(2), &format!("ADR-0005 {WARNING}"))?;
    holds(received.main.get(3), &format!("ADR-0002 {WARNING}"))?;
    ensure!(
        !received
            .utility
            .iter()
            .any(|request| request.contains(BRIEF) && stage.client == Client::Opencode),
        "a title request got the brief"
    );
    Ok(())
}

fn prompt(stage: &Stage) -> Result<()> {
    let routine = stage.converse(Vec::new())?;
    ensure!(
        !routine.main[0].contains("bear on this task"),
        "a prompt with no subject drew a notice"
    );
    let received = stage.run(vec![Call::Shell("true")], TASK, &[])?;
    holds(received.main.first(), BRIEF)?;
    holds(received.main.first(), MONEY_RULE)?;
    // It is told only once, so it has to stay in the conversation.
    holds(received.main.get(1), MONEY_RULE)?;
    stage
        .shell("! grep -rsq refunds .adr-state \"$TMPDIR\"/adr-hook-*")
        .context("the prompt was stored")
        .map(drop)
}

fn edit(stage: &Stage) -> Result<()> {
    let received = stage.converse(vec![
        Call::Write("src/billing/refunds.sql", "select 1;"),
        Call::Write("src/queue.sql", "-- See ADR-0005."),
        Call::Write("docs/adr/0011-search.md", "Status: Proposed"),
    ])?;
    ensure!(
        !received.main[0].contains(MONEY_RULE),
        "the rule came before the edit"
    );
    holds(received.main.get(1), MONEY_RULE)?;
    holds(received.main.get(2), "This edit cites ADR-0005")?;
    holds(received.main.get(3), "a number that is taken")?;
    stage
        .shell("test -s src/billing/refunds.sql -a -s src/queue.sql -a -s docs/adr/0011-search.md")
        .context("a notice kept an edit from being made")
        .map(drop)
}

fn rule(stage: &Stage) -> Result<()> {
    let breach = |file| vec![Call::Write(file, "create table fees (amount float);")];
    let received = stage.converse(breach("src/billing/fees.sql"))?;
    holds(received.main.get(1), "This edit breaks a decision")?;
    holds(received.main.get(1), "Store amounts as integer cents")?;

    stage.shell("test -s src/billing/fees.sql && adr config ruleNotices deny")?;
    let received = stage.converse(breach("src/billing/tips.sql"))?;
    holds(received.main.get(1), "This edit was not made")?;
    stage
        .shell("test ! -e src/billing/tips.sql")
        .context("the refused edit was made")
        .map(drop)
}

fn propose(stage: &Stage) -> Result<()> {
    let proposal = json!({ "title": "Store money as decimals", "supersedes": ["ADR-0003"] });
    let script = || vec![Call::Mcp("adr_propose", proposal.clone())];
    let status_of = |id| stage.shell(&format!("adr list | awk '/^{id}/ {{ print $2 }}'"));
    // Nobody is there to be asked, so the client refuses the call or ends.
    let _ = stage.run(script(), MAIN_PROMPT, &[]);
    ensure!(status_of("ADR-0012")?.is_empty(), "the client did not ask");

    let flags = stage.allow_proposals()?;
    let received = stage.run(script(), MAIN_PROMPT, flags)?;
    holds(received.main.get(1), "It binds nothing yet")?;
    ensure!(
        status_of("ADR-0012")?.trim() == "proposed",
        "nothing was proposed"
    );
    ensure!(
        status_of("ADR-0003")?.trim() == "live",
        "a proposal retired a record"
    );
    Ok(())
}

fn guard(stage: &Stage) -> Result<()> {
    stage.shell("adr config readGuard guard && mkdir docs/adr/archive && mv docs/adr/0002* docs/adr/archive")?;
    let received = stage.converse(vec![
        Call::Shell("cat docs/adr/archive/0002*"),
        Call::Read("docs/adr/archive/0002-poll-for-orders.md"),
    ])?;
    ensure!(
        !received
            .main
            .iter()
            .any(|request| request.contains("every ten seconds")),
        "the archived text arrived"
    );
    ensure!(
        received.main[2]
            .matches("adr context ADR-0002 --history")
            .count()
            >= 2,
        "a refusal did not name the command"
    );
    Ok(())
}

/// The project's settings, the user's, and for Copilot those of Claude Code too, all run the hook.
fn told_once(stage: &Stage) -> Result<()> {
    stage.shell(&format!(
        "adr install claude && adr install {} --user",
        stage.client.name()
    ))?;
    let received = stage.run(vec![READ_SUPERSEDED], TASK, &[])?;
    let request = received.main.get(1).context("the call was not made")?;
    for words in [BRIEF, MONEY_RULE, WARNING] {
        let times = request.matches(words).count();
        ensure!(times == 1, "the model received `{words}` {times} times");
    }
    Ok(())
}

fn through_claude(stage: &Stage) -> Result<()> {
    stage.shell("adr uninstall copilot && adr install claude")?;
    warnings(stage)?;
    edit(stage)?;
    guard(stage)
}

/// Copilot refuses a call if a hook fails.
fn without_adr(stage: &Stage) -> Result<()> {
    stage.shell("adr install claude && sed -i s/adr-hook/absent-hook/ .claude/settings.json .github/hooks/adr.json")?;
    let received = stage.converse(vec![Call::Read("docs/adr/0003-store-money-as-cents.md")])?;
    holds(received.main.get(1), "Tax is rounded once")
}

/// Autopilot answers a form with no person. It must get past neither the first question nor the last.
fn autopilot(stage: &Stage) -> Result<()> {
    let flags = ["--autopilot", "--yolo", "--max-autopilot-continues", "1"];
    let received = stage.run(vec![start()], MAIN_PROMPT, &flags)?;
    holds(received.main.get(1), "approves nothing")?;
    expect(stage, "scope", "")?;
    let plan = last_plan(&received.main[1]).context("the model received no plan")?;
    confirm(stage, plan, "draft")?;
    let received = stage.run(drafting(plan), MAIN_PROMPT, &flags)?;
    holds(received.main.last(), "approves nothing")?;
    expect(stage, "sealed", "")
}

fn context(stage: &Stage) -> Result<()> {
    // Gemini CLI takes a tool's permission only from the user's own policies.
    if stage.client == Client::Gemini {
        stage.shell("adr install gemini --user")?;
    }
    let received = stage.converse(vec![Call::Mcp("adr_context", json!({ "id": "ADR-0002" }))])?;
    holds(received.main.get(1), "an outbox row in one transaction")
}

fn subagent(stage: &Stage) -> Result<()> {
    let calls = vec![READ_SUPERSEDED, compaction(json!({ "action": "analyze" }))];
    let received = stage.converse(vec![
        READ_SUPERSEDED,
        Call::Subagent(calls),
        Call::Shell("sleep 4"),
    ])?;
    holds(received.subagent.first(), POINTER)?;
    holds(received.subagent.get(1), WARNING)?;
    holds(received.subagent.get(2), "Only the main agent")
}

fn compact(stage: &Stage) -> Result<()> {
    stage.converse(vec![READ_SUPERSEDED])?;
    stage.run(Vec::new(), "/compact", &["-c"])?;
    let received = stage.run(vec![READ_SUPERSEDED], MAIN_PROMPT, &["-c"])?;
    holds(received.main.first(), POINTER)?;
    ensure!(
        received.main.get(1).is_some_and(
            |after| after.matches(WARNING).count() > received.main[0].matches(WARNING).count()
        ),
        "the warning was not given again"
    );
    Ok(())
}

fn plugin(stage: &Stage) -> Result<()> {
    let root = shlex::try_quote(&workspace::root().to_string_lossy())?.into_owned();
    let claude = format!(
        "{root}/target/e2e/clients/node_modules/@anthropic-ai/claude-code-linux-x64/claude plugin"
    );
    stage.shell(&format!(
        "adr uninstall claude && {claude} validate {root} && {claude} validate {root}/plugin"
    ))?;
    stage.shell(&format!(
        "{claude} marketplace add {root} && {claude} install adr@adr"
    ))?;
    let received = stage.run(vec![READ_SUPERSEDED], TASK, &[])?;
    holds(received.main.first(), BRIEF)?;
    holds(received.main.first(), MONEY_RULE)?;
    holds(received.main.get(1), WARNING)
}

fn compaction(arguments: Value) -> Call {
    Call::Mcp("adr_compaction", arguments)
}

fn start() -> Call {
    compaction(
        json!({ "action": "start", "mode": "consolidate", "sources": ["ADR-0004", "ADR-0009"], "archive": true }),
    )
}

/// From the evidence to the question, in two batches.
fn drafting(plan: &str) -> Vec<Call> {
    let content = "# 12. Sign people in\n\n## Context\n\nTwo records.\n\n## Decision\n\nShoppers get cookies; staff use single sign-on.\n\n## Consequences\n\nOne record.\n";
    let row = |source| json!({ "source": source, "disposition": "replace", "targets": ["ADR-0012"], "note": "merged" });
    let first = json!({ "replacements": [{ "id": "ADR-0012", "title": "Sign people in", "content": content }] });
    let second = json!({ "summary": [{ "text": "Staff use single sign-on.", "sources": ["ADR-0012"] }], "coverage": [row("ADR-0004"), row("ADR-0009")] });
    let stage = |batch, candidate| {
        compaction(
            json!({ "action": "stage", "plan": plan, "batch": batch, "candidate": candidate }),
        )
    };
    let step = |action| compaction(json!({ "action": action, "plan": plan }));
    vec![
        step("evidence"),
        stage("1", first),
        stage("2", second),
        step("submit"),
        step("ask"),
    ]
}

/// Claude Code's own `Elicitation` hook gives these answers in turn, in place of a person at its form.
fn answer_with(stage: &Stage, choices: &[&str]) -> Result<()> {
    let answer = |choice| json!({ "hookSpecificOutput": { "hookEventName": "Elicitation", "action": "accept", "content": { "choice": choice } } });
    stage.write(
        "home/answers",
        choices
            .iter()
            .map(|choice| format!("{}\n", answer(choice)))
            .collect::<String>(),
    )?;
    let hook = json!({ "type": "command", "command": "head -n 1 ~/answers; sed -i 1d ~/answers" });
    stage.write(
        "home/.claude/settings.json",
        json!({ "hooks": { "Elicitation": [{ "hooks": [hook] }] } }).to_string(),
    )
}

fn expect(stage: &Stage, state: &str, new_record: &str) -> Result<()> {
    let plans = stage.shell("adr compaction status")?;
    ensure!(
        plans.contains(&format!("(consolidate): {state}")),
        "the plan is not {state}: {plans}"
    );
    let listed = stage.shell("adr list | awk '/^ADR-0012/ { print $1, $2 }'")?;
    ensure!(listed.trim() == new_record, "the new record is `{listed}`");
    Ok(())
}

fn outcome(stage: &Stage, choice: &str, state: &str, new_record: &str) -> Result<()> {
    answer_with(stage, &["draft", choice])?;
    stage.converse([vec![start()], drafting("PLAN")].concat())?;
    expect(stage, state, new_record)
}

fn accept_and_restore(stage: &Stage) -> Result<()> {
    outcome(stage, "accept", "applied", "ADR-0012 live")?;
    let restore = || {
        vec![
            compaction(json!({ "action": "restore", "sources": ["4", "9"] })),
            compaction(json!({ "action": "ask", "plan": "PLAN" })),
        ]
    };
    stage.converse(restore())?;
    stage
        .shell("ls docs/adr/archive/0004* docs/adr/archive/0009*")
        .context("a restore ran with no approval of its own")?;
    answer_with(stage, &["accept"])?;
    stage.converse(restore())?;
    stage
        .shell("ls docs/adr/0004* docs/adr/0009* && adr compaction | grep 'CURRENT is fresh'")
        .map(drop)
}

fn headless(stage: &Stage) -> Result<()> {
    holds(
        stage
            .converse([vec![start()], drafting("PLAN")].concat())?
            .main
            .get(1),
        "approves nothing",
    )?;
    expect(stage, "scope", "")?;
    answer_with(stage, &["draft"])?;
    stage.converse(
        [vec![start()], drafting("PLAN")]
            .concat()
            .into_iter()
            .map(next_slot)
            .collect(),
    )?;
    expect(stage, "sealed", "")
}

/// The first plan still holds number 12.
fn next_slot(call: Call) -> Call {
    let Call::Mcp(tool, arguments) = call else {
        return call;
    };
    Call::Mcp(
        tool,
        serde_json::from_str(&arguments.to_string().replace("12", "13")).unwrap_or_default(),
    )
}

fn terminal(stage: &Stage) -> Result<()> {
    let received = stage.converse(vec![start()])?;
    let plan = last_plan(&received.main[1]).context("the model received no plan")?;
    let command = format!("adr compaction --confirm {plan}");
    holds(received.main.get(1), &command)?;
    confirm(stage, plan, "draft")?;
    stage.converse(drafting(plan))?;
    expect(stage, "sealed", "")?;
    confirm(stage, plan, "accept")?;
    expect(stage, "applied", "ADR-0012 live")
}

/// Answers a plan's question in a terminal, as a person would.
fn confirm(stage: &Stage, plan: &str, choice: &str) -> Result<String> {
    stage.shell(&format!(
        "(sleep 1; echo {choice}) | script --quiet --return --command 'adr compaction --confirm {plan}' /dev/null"
    ))
}
