//! The MCP server that `adr mcp` starts, on standard input and output. It only translates: each answer is the JSON of
//! the command of the same name, read from the files as they are at that call.
//!
//! ```no_run
//! adr_mcp::serve(|| adr_core::Project::open("."), jiff::Zoned::now)?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod catalogue;
mod compaction;
mod envelope;
mod extras;
mod proposing;
mod reading;
mod transport;

use adr_core::{Date, Project, text};
use jiff::Zoned;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ListToolsResult,
    PaginatedRequestParams, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

type Open = Box<dyn Fn() -> Result<Project, adr_core::Error> + Send + Sync>;

/// The text of an answer, or of a tool error.
type Answer = Result<String, Box<dyn std::error::Error + Send + Sync>>;

struct Server {
    open: Open,
    clock: fn() -> Zoned,
    served: reading::Served,
    questions: compaction::Questions,
}

/// Serves one connection until it closes. `open` gives the project afresh for each call.
pub fn serve(
    open: impl Fn() -> Result<Project, adr_core::Error> + Send + Sync + 'static,
    clock: fn() -> Zoned,
) -> std::io::Result<()> {
    let server = Server {
        open: Box::new(open),
        clock,
        served: Default::default(),
        questions: Default::default(),
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()?;
    runtime.block_on(async {
        match server.serve(transport::Stdio::open()).await {
            Ok(running) => running
                .waiting()
                .await
                .map(drop)
                .map_err(std::io::Error::other),
            Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(std::io::Error::other(error)),
        }
    })
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let instructions = "Tells which Architecture Decision Records still hold. A record's own text may be out of date, \
            so ask here before relying on one: adr_search for a topic, adr_for before changing files, adr_context for the decisions.";
        let info = json!({
            "protocolVersion": ServerConfig::default().protocol_version,
            "capabilities": { "tools": {} },
            "serverInfo": { "name": "adr", "version": env!("CARGO_PKG_VERSION") },
            "instructions": instructions,
        });
        serde_json::from_value(info).unwrap_or_default()
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(model(catalogue::tools())?))
    }

    async fn call_tool(
        &self,
        mut call: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let tool = call.name.to_string();
        if catalogue::arguments_of(&tool).is_none() {
            let message = format!(
                "there is no tool `{}`; tools/list names them",
                text::clip(&tool, 60)
            );
            return Err(ErrorData::invalid_params(message, None));
        }
        let note = extras::remove(&tool, call.arguments.get_or_insert_default());
        let mut response = if tool == "adr_compaction" {
            self.compaction(call, context).await?
        } else if tool == "adr_propose" {
            complete(self.propose(call.arguments.unwrap_or_default()))?
        } else {
            complete(self.read(&tool, call.arguments.unwrap_or_default()))?
        };
        if let Some(note) = note
            && let CallToolResponse::Complete(result) = &mut response
        {
            result
                .content
                .push(model(json!({ "type": "text", "text": note }))?);
        }
        Ok(response)
    }
}

/// The whole answer is in the text part, since some hosts hide the text when there is a structured part.
fn complete(answer: Answer) -> Result<CallToolResponse, ErrorData> {
    let is_error = answer.is_err();
    let text = answer.unwrap_or_else(|error| {
        text::clip(&error.to_string(), adr_context::budget::RESPONSE).into()
    });
    let content = vec![model(json!({ "type": "text", "text": text }))?];
    Ok(CallToolResponse::Complete(if is_error {
        CallToolResult::error(content)
    } else {
        CallToolResult::success(content)
    }))
}

fn day_of(now: &Zoned) -> Result<Date, &'static str> {
    Date::iso(&now.date().to_string()).ok_or("the clock is wrong; set it right")
}

/// One of the protocol's types, from its JSON.
fn model<T: DeserializeOwned>(value: Value) -> Result<T, ErrorData> {
    serde_json::from_value(value)
        .map_err(|error| ErrorData::internal_error(error.to_string(), None))
}

/// A tool's arguments. Models send `null` or `""` for what they leave out, and a number for an ID.
fn arguments<T: DeserializeOwned>(tool: &str, mut given: Map<String, Value>) -> Result<T, String> {
    given.retain(|_, value| !value.is_null() && value != "");
    for (name, value) in &mut given {
        let items = if let Value::Array(items) = value {
            &mut items[..]
        } else {
            std::slice::from_mut(value)
        };
        let is_name = [
            "id",
            "iteration",
            "batch",
            "sources",
            "supersedes",
            "amends",
        ]
        .contains(&name.as_str());
        items
            .iter_mut()
            .filter(|item| is_name && item.is_u64())
            .for_each(|item| *item = item.to_string().into());
    }
    let usage = |error| {
        format!(
            "{error}. {tool} takes: {}",
            catalogue::arguments_of(tool).unwrap_or_default()
        )
    };
    serde_json::from_value(given.into()).map_err(usage)
}
