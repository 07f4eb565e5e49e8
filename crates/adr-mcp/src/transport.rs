//! One message to a line on standard input and output.
//!
//! The protocol library's own transport drops a line that it cannot decode, and the client then waits for ever. This one
//! answers it.

use crate::envelope::{Envelope, Outline};
use adr_core::text;
use rmcp::model::{ClientJsonRpcMessage, ErrorCode, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::{ErrorData, RoleServer};
use serde_json::{Value, json};
use std::io::{self, BufRead, Read, Write};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

/// The same limit as for a hook's payload.
const LONGEST_MESSAGE: usize = 16 << 20;
/// A decoder's complaint may quote the message.
const LONGEST_REASON: usize = 300;

pub(crate) struct Stdio {
    incoming: UnboundedReceiver<ClientJsonRpcMessage>,
}

impl Stdio {
    pub(crate) fn open() -> Self {
        let (server, incoming) = unbounded_channel();
        // When either stream fails the thread ends, and with it the connection.
        std::thread::spawn(move || read_messages(&server));
        Self { incoming }
    }
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        std::future::ready(write_line(&message))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        self.incoming.recv().await
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn read_messages(server: &UnboundedSender<ClientJsonRpcMessage>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let line = read_part_of_line(&mut input)?;
        if line.is_empty() {
            return Ok(());
        }
        let message = if is_cut(&line) {
            refuse_long(line, &mut input)?
        } else {
            decode(&line)?
        };
        if let Some(message) = message {
            server
                .send(message)
                .map_err(|_| io::ErrorKind::BrokenPipe)?;
        }
    }
}

fn read_part_of_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut part = Vec::new();
    input
        .take(LONGEST_MESSAGE as u64)
        .read_until(b'\n', &mut part)?;
    Ok(part)
}

fn is_cut(part: &[u8]) -> bool {
    part.len() == LONGEST_MESSAGE && !part.ends_with(b"\n")
}

/// The message for the server, unless the line is blank or has been answered here.
fn decode(line: &[u8]) -> io::Result<Option<ClientJsonRpcMessage>> {
    let line = line
        .strip_prefix(b"\xef\xbb\xbf")
        .unwrap_or(line)
        .trim_ascii();
    if line.is_empty() {
        return Ok(None);
    }
    if let Ok(batch) = serde_json::from_slice::<Vec<Value>>(line)
        && !batch.is_empty()
    {
        refuse_batch(&batch)?;
        return Ok(None);
    }
    match serde_json::from_slice(line) {
        Ok(message) => Ok(Some(message)),
        Err(fault) => {
            let code = if fault.is_data() {
                ErrorCode::INVALID_REQUEST
            } else {
                ErrorCode::PARSE_ERROR
            };
            let reason = format!(
                "the message cannot be decoded ({}); send JSON-RPC 2.0 on one line, in UTF-8 with whole characters",
                text::clip(&fault.to_string(), LONGEST_REASON)
            );
            refuse(Envelope::of(line), ErrorData::new(code, reason, None))
        }
    }
}

/// Reads the rest of the line without keeping it, since the ID may come last.
fn refuse_long(
    mut part: Vec<u8>,
    input: &mut impl BufRead,
) -> io::Result<Option<ClientJsonRpcMessage>> {
    let mut outline = Outline::default();
    outline.push(&part);
    while is_cut(&part) {
        part = read_part_of_line(input)?;
        outline.push(&part);
    }
    refuse(
        outline.envelope(),
        ErrorData::invalid_request("the message is over the limit of 16 MiB; send less", None),
    )
}

fn refuse_batch(batch: &[Value]) -> io::Result<()> {
    let error = ErrorData::invalid_request(
        "batches are not supported; send each request on its own line",
        None,
    );
    let mut answers = Vec::new();
    for message in batch {
        let envelope = Envelope::of(message.to_string().as_bytes());
        if !envelope.is_notification() && !envelope.is_response() {
            answers.push(answer(envelope, &error));
        }
    }
    if answers.is_empty() {
        Ok(())
    } else {
        write_line(&answers)
    }
}

/// A request is answered with the error. For a response it is the server that waits, so the error goes there.
fn refuse(envelope: Envelope, error: ErrorData) -> io::Result<Option<ClientJsonRpcMessage>> {
    if envelope.is_response() {
        let id = envelope.id.and_then(|id| serde_json::from_value(id).ok());
        return Ok(id.map(|id| ClientJsonRpcMessage::error(error, Some(id))));
    }
    if !envelope.is_notification() {
        write_line(&answer(envelope, &error))?;
    }
    Ok(None)
}

fn answer(envelope: Envelope, error: &ErrorData) -> Value {
    let id = envelope.id.filter(|id| id.is_string() || id.is_number());
    json!({ "jsonrpc": "2.0", "id": id, "error": error })
}

/// Two threads write, so a line is written whole under the lock.
fn write_line(message: &impl serde::Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    let mut output = io::stdout().lock();
    output.write_all(&line)?;
    output.flush()
}
