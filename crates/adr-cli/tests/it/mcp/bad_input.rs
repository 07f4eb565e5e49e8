//! Every request to the MCP server gets an answer, whatever is wrong with it.

use crate::sandbox::{Sandbox, run};
use serde_json::{Value, json};

/// The answers to these lines, which are sent after the handshake.
fn answers(lines: &[u8]) -> Vec<Value> {
    let client = json!({ "name": "tester", "version": "1" });
    let params =
        json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client });
    let handshake = json!({ "jsonrpc": "2.0", "id": 0, "method": "initialize", "params": params });
    let input = [format!("{handshake}\n").as_bytes(), lines].concat();
    let output = run(&mut Sandbox::demo().adr_command("mcp"), input).ok();
    let all = output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.filter(|answer| answer["id"] != 0).collect()
}

fn call(tool: &str, arguments: Value) -> Value {
    let params = json!({ "name": tool, "arguments": arguments });
    let request = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params });
    answers(request.to_string().as_bytes()).remove(0)["result"].take()
}

#[test]
fn a_request_that_cannot_be_decoded_is_answered_by_its_id_and_the_next_one_is_served() {
    let deep = "[".repeat(500) + &"]".repeat(500);
    let long = format!("\"{}\"", "x".repeat(16 << 20));
    let queries: [&[u8]; 7] = [
        br#""\ud83d""#,
        b"\"caf\xe9\"",
        b"\"a\tb\"",
        b"NaN",
        b"1e999",
        deep.as_bytes(),
        long.as_bytes(),
    ];
    for query in queries {
        let opening =
            br#"{"method":"tools/call","params":{"name":"adr_search","arguments":{"id":9,"query":"#;
        let closing = br#"}},"jsonrpc":"2.0","id":"last"}"#;
        let ping = br#"{"jsonrpc":"2.0","id":2,"method":"ping"}"#;
        let answers = answers(&[opening, query, closing, b"\n", ping].concat());
        assert!(
            answers[0]["id"] == "last" && answers[0]["error"]["message"].is_string(),
            "{answers:?}"
        );
        assert!(answers[1]["result"].is_object());
    }
}

#[test]
fn each_shape_of_bad_message_gets_what_json_rpc_asks() {
    for (line, id) in [
        (
            r#"{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"na"#,
            json!(3),
        ),
        (r#"{"id":4,"method":"ping"}"#, json!(4)),
        (
            r#"{"jsonrpc":"2.0","id":5,"method":"tools/call","params":7}"#,
            json!(5),
        ),
        ("hello", Value::Null),
    ] {
        let answers = answers(line.as_bytes());
        assert!(
            answers[0]["id"] == id && answers[0]["error"].is_object(),
            "{line}: {answers:?}"
        );
    }
    assert_eq!(
        answers(br#"[{"jsonrpc":"2.0","id":6,"method":"ping"}]"#)[0][0]["id"],
        6
    );
    assert!(
        answers(br#"{"jsonrpc":"2.0","method":"notifications/x","params":{"a":"\ud83d"}}"#)
            .is_empty()
    );
}

#[test]
fn an_argument_that_a_host_adds_changes_nothing_but_a_misspelt_one_is_refused() {
    for (tool, plain) in [
        ("adr_status", json!({})),
        ("adr_compaction", json!({ "action": "status" })),
    ] {
        let expected = call(tool, plain.clone());
        let mut arguments = plain;
        arguments["wait_for_previous"] = true.into();
        assert_eq!(call(tool, arguments.clone()), expected);
        arguments["explanation"] = "To see what holds".into();
        let noted = call(tool, arguments);
        assert_eq!(noted["content"][0], expected["content"][0]);
        assert!(
            noted["content"][1]["text"]
                .as_str()
                .unwrap()
                .starts_with("Ignored: explanation.")
        );
    }
    assert_eq!(
        call("adr_context", json!({ "domian": "orders" }))["isError"],
        true
    );
}
