//! The tool `adr_compaction`, and asking the person through elicitation in both of its styles.

use crate::{Answer, Server, arguments, complete, day_of, model};
use adr_compact::compaction::{self, Action, PlanStatus, Question, Reply, Request};
use adr_core::Project;
use rmcp::model::{CallToolRequestParams, CallToolResponse, InputRequiredResult};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer};
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

/// From this revision on, a server asks by having the call repeated with the answer.
const FIRST_WITH_RETRY: &str = "2026-07-28";
const KEY: &str = "question";

/// The questions that await a repeated call, by a token that only this connection has seen.
#[derive(Default)]
pub(crate) struct Questions(Mutex<HashMap<String, Asked>>);

struct Asked {
    project: Project,
    plan: String,
    question: Question,
    /// The arguments of the call that asked.
    arguments: Map<String, Value>,
}

enum Step {
    Done(String),
    Ask(Box<Asked>),
}

impl Server {
    pub(crate) async fn compaction(
        &self,
        call: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let client = context
            .meta
            .client_info()
            .map(|info| info.name)
            .or_else(|| Some(context.peer.peer_info()?.client_info.name.clone()));
        let (actor, given) = (
            format!("mcp:{}", client.unwrap_or_default()),
            call.arguments.unwrap_or_default(),
        );
        if call.request_state.is_some() || call.input_responses.is_some() {
            let asked = call
                .request_state
                .and_then(|token| self.questions.0.lock().ok()?.remove(&token));
            let reply = serde_json::to_value(call.input_responses).unwrap_or_default();
            return complete(match asked.filter(|asked| asked.arguments == given) {
                Some(asked) => self.answer(asked, &reply[KEY], &actor),
                None => {
                    Err("this answer belongs to no open question of this connection, so it is no approval; `ask` again"
                        .into())
                }
            });
        }
        let asked = match self.step(given) {
            Ok(Step::Ask(asked)) => *asked,
            Ok(Step::Done(reply)) => return complete(Ok(reply)),
            Err(error) => return complete(Err(error)),
        };
        let version = context
            .protocol_version()
            .map(|version| version.to_string())
            .unwrap_or_default();
        let offered =
            serde_json::to_value(context.client_capabilities()).unwrap_or_default()["elicitation"]
                .clone();
        if !offered.is_object() || (offered["form"].is_null() && !offered["url"].is_null()) {
            return complete(unanswered(&asked, "This host cannot ask the user."));
        }
        let words: Vec<&str> = asked
            .question
            .choices
            .iter()
            .map(|choice| choice.describe().0)
            .collect();
        let schema = json!({ "type": "object", "properties": { "choice": { "type": "string", "title": "Choice", "enum": words } }, "required": ["choice"] });
        let form =
            json!({ "mode": "form", "message": asked.question.message, "requestedSchema": schema });
        if version.as_str() < FIRST_WITH_RETRY {
            let asking = context.peer.create_elicitation_with_timeout(
                model(form)?,
                Some(Question::LIFETIME.unsigned_abs()),
            );
            let reply = context
                .ct
                .run_until_cancelled(asking)
                .await
                .and_then(|reply| serde_json::to_value(reply.ok()?).ok());
            return complete(self.answer(asked, &reply.unwrap_or_default(), &actor));
        }
        let token = format!(
            "{:016x}{:016x}",
            RandomState::new().hash_one(1),
            RandomState::new().hash_one(2)
        );
        let mut open = self.questions.0.lock().map_err(|_| {
            ErrorData::internal_error("an earlier call failed; restart the server", None)
        })?;
        open.retain(|_, earlier| earlier.plan != asked.plan);
        open.insert(token.clone(), asked);
        let requests = model(json!({ KEY: { "method": "elicitation/create", "params": form } }))?;
        Ok(CallToolResponse::InputRequired(InputRequiredResult::new(
            Some(requests),
            Some(token),
        )))
    }

    fn step(
        &self,
        given: Map<String, Value>,
    ) -> Result<Step, Box<dyn std::error::Error + Send + Sync>> {
        let (project, now, mut parsed) = ((self.open)()?, (self.clock)(), given.clone());
        // Some models send a nested object as a string of JSON.
        if let Some(Value::String(candidate)) = given.get("candidate") {
            parsed["candidate"] = serde_json::to_value(compaction::Candidate::parse(candidate)?)?;
        }
        let request: Request = arguments("adr_compaction", parsed)?;
        let today = day_of(&now)?;
        Ok(match compaction::perform(&project, &request, today)? {
            Reply::Plan(status) if matches!(request.action, Action::Start | Action::Ask) => {
                let question = Question::of(&project, &status.plan, now.timestamp())?;
                Step::Ask(
                    Asked {
                        project,
                        plan: status.plan,
                        question,
                        arguments: given,
                    }
                    .into(),
                )
            }
            reply => Step::Done(serde_json::to_string(&reply)?),
        })
    }

    /// Only `accept` with one of the offered words is an answer.
    fn answer(&self, asked: Asked, reply: &Value, actor: &str) -> Answer {
        let word = reply["content"]["choice"]
            .as_str()
            .filter(|_| reply["action"] == "accept");
        let Some(choice) = word.and_then(|word| asked.question.choice(word)) else {
            return unanswered(
                &asked,
                "The question was declined, closed or not answered, which approves nothing.",
            );
        };
        Ok(serde_json::to_string(&asked.question.answer(
            &(self.open)()?,
            choice,
            actor,
            (self.clock)().timestamp(),
        )?)?)
    }
}

fn unanswered(asked: &Asked, why: &str) -> Answer {
    let mut status = PlanStatus::of(&asked.project, &asked.plan)?;
    let (plan, question) = (
        &asked.plan,
        asked.question.message.lines().next().unwrap_or_default(),
    );
    status.next_step = format!(
        "{why} Give the user this command to run in their own terminal, and wait: `adr compaction --confirm {plan}`. {question}"
    );
    Ok(serde_json::to_string(&status)?)
}
