//! The scripted model: it answers each request with the next tool call, then with text.

use super::clients::Client;
use serde_json::Value;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

pub(super) const MAIN_PROMPT: &str = "MAIN-AGENT-TASK";
pub(super) const SUBAGENT_PROMPT: &str = "SUBAGENT-TASK";

#[derive(Clone)]
pub(super) enum Call {
    Shell(&'static str),
    Read(&'static str),
    /// Creates the file with this one line.
    Write(&'static str, &'static str),
    /// One of our tools. `PLAN` in its arguments stands for the last plan that the model has seen.
    Mcp(&'static str, Value),
    /// Starts a subagent, which makes these calls.
    Subagent(Vec<Call>),
}

/// What the model was sent.
#[derive(Default)]
pub(super) struct Received {
    /// The main agent's requests: one before each call, and one after the last.
    pub(super) main: Vec<String>,
    pub(super) subagent: Vec<String>,
    /// Requests that offer no tools, such as for a title.
    pub(super) utility: Vec<String>,
}

#[derive(Default)]
struct State {
    main: VecDeque<Call>,
    subagent: VecDeque<Call>,
    received: Received,
    count: usize,
}

pub(super) struct Model {
    pub(super) url: String,
    server: Arc<tiny_http::Server>,
    state: Arc<Mutex<State>>,
}

impl Model {
    pub(super) fn start(client: Client) -> anyhow::Result<Self> {
        let server = Arc::new(
            tiny_http::Server::http("127.0.0.1:0").map_err(|error| anyhow::anyhow!(error))?,
        );
        let model = Self {
            url: format!("http://{}", server.server_addr()),
            server: server.clone(),
            state: Arc::default(),
        };
        let state = model.state.clone();
        std::thread::spawn(move || {
            for mut request in server.incoming_requests() {
                let body: Value = serde_json::from_reader(request.as_reader()).unwrap_or_default();
                let events = state.lock().expect("no holder panics").reply(client, &body);
                let kind = tiny_http::Header::from_bytes("Content-Type", "text/event-stream")
                    .expect("the header is ASCII");
                // A client may hang up on a side request.
                let _ = request.respond(tiny_http::Response::from_string(events).with_header(kind));
            }
        });
        Ok(model)
    }

    /// Sets the next script, and gives what was received under the last.
    pub(super) fn swap(&self, script: Vec<Call>) -> Received {
        let mut state = self.state.lock().expect("no holder panics");
        state.main = script.into();
        std::mem::take(&mut state.received)
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

impl State {
    fn reply(&mut self, client: Client, body: &Value) -> String {
        let text = body.to_string();
        let (log, call) = if body["tools"].as_array().is_none_or(Vec::is_empty) {
            (&mut self.received.utility, None)
        } else if text.contains(SUBAGENT_PROMPT) && !text.contains(MAIN_PROMPT) {
            (&mut self.received.subagent, self.subagent.pop_front())
        } else {
            (&mut self.received.main, self.main.pop_front())
        };
        let call = match call {
            Some(Call::Mcp(tool, arguments)) => {
                let arguments = arguments
                    .to_string()
                    .replace("PLAN", last_plan(&text).unwrap_or_default());
                Some(Call::Mcp(
                    tool,
                    serde_json::from_str(&arguments).unwrap_or_default(),
                ))
            }
            Some(Call::Subagent(calls)) => {
                self.subagent = calls.into();
                Some(Call::Subagent(Vec::new()))
            }
            other => other,
        };
        log.push(text);
        self.count += 1;
        super::wire::events(client, call, self.count)
    }
}

pub(super) fn last_plan(text: &str) -> Option<&str> {
    let mut names = text
        .rmatch_indices("cp-")
        .filter_map(|(at, _)| text.get(at..at + 19));
    names.find(|name| name[3..].bytes().all(|byte| byte.is_ascii_hexdigit()))
}
