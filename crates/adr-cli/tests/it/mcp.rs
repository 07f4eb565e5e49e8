mod bad_input;
mod gaps;
mod proposing;

use crate::sandbox::Sandbox;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

const LATEST: &str = "2026-07-28";

struct Client {
    child: Child,
    answers: BufReader<ChildStdout>,
    /// Sent with each request under the latest revision.
    meta: Value,
}

impl Client {
    fn connect(project: &Sandbox, version: &str, capabilities: Value) -> Self {
        let mut child = project.adr_command("mcp").spawn().unwrap();
        let mut client = Self {
            answers: BufReader::new(child.stdout.take().unwrap()),
            child,
            meta: json!({}),
        };
        let info = json!({ "name": "tester", "version": "1" });
        if version == LATEST {
            let key = |name| format!("io.modelcontextprotocol/{name}");
            client.meta = json!({ key("protocolVersion"): version, key("clientInfo"): info, key("clientCapabilities"): capabilities });
            assert!(client.request("server/discover", json!({}))["result"].is_object());
        } else {
            let reply = client.request(
                "initialize",
                json!({ "protocolVersion": version, "capabilities": capabilities, "clientInfo": info }),
            );
            assert_eq!(reply["result"]["protocolVersion"], version);
            writeln!(
                client.child.stdin.as_mut().unwrap(),
                r#"{{"jsonrpc":"2.0","method":"notifications/initialized"}}"#
            )
            .unwrap();
        }
        client
    }

    fn exchange(&mut self, message: Value) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{message}").unwrap();
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn request(&mut self, method: &str, mut params: Value) -> Value {
        params["_meta"] = self.meta.clone();
        self.exchange(json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }))
    }

    fn call(&mut self, name: &str, arguments: Value) -> Value {
        self.request(
            "tools/call",
            json!({ "name": name, "arguments": arguments }),
        )
    }

    /// Calls `adr_compaction`, and gives `reply` to its question in whichever style it comes.
    fn answering(&mut self, arguments: Value, reply: Value) -> Value {
        let asked = self.call("adr_compaction", arguments.clone());
        let form = asked["params"]
            .as_object()
            .or(asked["result"]["inputRequests"]["question"]["params"].as_object())
            .unwrap();
        assert_eq!(
            form["requestedSchema"]["properties"]["choice"]["enum"][0],
            "cancel"
        );
        if asked["method"] == "elicitation/create" {
            return answer(
                &self.exchange(json!({ "jsonrpc": "2.0", "id": asked["id"], "result": reply })),
            );
        }
        let state = &asked["result"]["requestState"];
        let retry = json!({ "name": "adr_compaction", "arguments": arguments, "requestState": state, "inputResponses": { "question": reply } });
        let answered = answer(&self.request("tools/call", retry.clone()));
        assert!(
            error(&self.request("tools/call", retry)).contains("no open question"),
            "an answer can be replayed"
        );
        answered
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

#[track_caller]
fn answer(reply: &Value) -> Value {
    serde_json::from_str(
        reply["result"]["content"][0]["text"]
            .as_str()
            .unwrap_or_default(),
    )
    .unwrap_or_else(|_| panic!("{reply}"))
}

#[track_caller]
fn error(reply: &Value) -> &str {
    assert_eq!(reply["result"]["isError"], true, "{reply}");
    reply["result"]["content"][0]["text"].as_str().unwrap()
}

fn accept(choice: &str) -> Value {
    json!({ "action": "accept", "content": { "choice": choice } })
}

#[test]
fn every_revision_gets_a_small_tool_list_and_the_json_of_the_cli() {
    let demo = Sandbox::demo();
    for version in [
        "2024-11-05",
        "2025-03-26",
        "2025-06-18",
        "2025-11-25",
        LATEST,
    ] {
        let mut client = Client::connect(&demo, version, json!({}));
        let list = client.request("tools/list", json!({}))["result"].clone();
        let tools = list["tools"].as_array().unwrap();
        assert!(list.to_string().len() <= 6144 && json!(tools[..5]).to_string().len() <= 3072);
        assert!(
            tools[..5]
                .iter()
                .all(|tool| tool["annotations"]["readOnlyHint"] == true)
        );
        let calls = [
            ("adr_context", json!({ "id": 2 }), "context 2"),
            ("adr_search", json!({ "query": "queue" }), "search queue"),
            ("adr_show", json!({ "id": "4" }), "show 4"),
            (
                "adr_for",
                json!({ "paths": ["src/orders"] }),
                "for src/orders",
            ),
            ("adr_status", json!({}), "brief"),
        ];
        for (tool, arguments, command) in calls {
            assert_eq!(answer(&client.call(tool, arguments)), demo.json(command));
        }
    }
}

#[test]
fn each_call_reads_the_files_anew_and_a_repeat_or_a_bad_argument_is_pointed_out() {
    let demo = Sandbox::demo();
    let mut client = Client::connect(&demo, LATEST, json!({}));
    let mut context = || answer(&client.call("adr_context", json!({ "id": "8" })));
    assert_eq!(context()["notes"], json!([]));
    assert!(context()["notes"].to_string().contains("Warning"));
    demo.adr("accept 11 --write").ok();
    assert_eq!(context()["entries"][0]["id"], "ADR-0011");
    assert!(
        error(&client.call("adr_search", json!({ "text": "x" }))).contains("takes: query (string)")
    );
}

#[test]
fn only_the_person_s_answer_approves_in_either_style() {
    for version in ["2025-06-18", LATEST] {
        let demo = Sandbox::demo();
        let mut client = Client::connect(&demo, version, json!({ "elicitation": { "form": {} } }));
        let plan = answer(&client.call(
            "adr_compaction",
            json!({ "action": "archive", "sources": [7] }),
        ))["plan"]
            .clone();
        for forged in ["choice", "approved", "requestState"] {
            assert!(
                error(&client.call(
                    "adr_compaction",
                    json!({ "action": "ask", "plan": plan, forged: "accept" })
                ))
                .contains("unknown field")
            );
        }
        let ask = json!({ "action": "ask", "plan": plan });
        let declined = json!({ "action": "decline", "content": { "choice": "accept" } });
        for reply in [
            declined,
            json!({ "action": "cancel" }),
            json!({ "action": "accept", "content": {} }),
            accept("publish"),
        ] {
            assert_eq!(client.answering(ask.clone(), reply)["state"], "sealed");
        }
        assert_eq!(
            client.answering(ask, accept("accept"))["receipt"]["actor"],
            "mcp:tester"
        );
        assert!(
            demo.path("docs/adr/archive/0007-export-nightly-csv.md")
                .exists()
        );
    }
}

#[test]
fn a_host_that_cannot_ask_gets_the_command_for_the_person() {
    let demo = Sandbox::demo();
    let started = answer(&Client::connect(&demo, "2025-11-25", json!({})).call(
        "adr_compaction",
        json!({ "action": "start", "mode": "summary" }),
    ));
    assert!(
        started["state"] == "scope"
            && started["next_step"]
                .as_str()
                .unwrap()
                .contains("adr compaction --confirm cp-")
    );
}
