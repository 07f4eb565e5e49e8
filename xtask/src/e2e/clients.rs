//! One client, with a fresh home and a copy of the demo project in which `adr install` has run.

use super::model::{Call, MAIN_PROMPT, Model, Received};
use crate::workspace;
use anyhow::ensure;
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Client {
    Claude,
    Codex,
    Gemini,
    Opencode,
    Copilot,
}

impl Client {
    pub(super) const ALL: [Self; 5] = [
        Self::Claude,
        Self::Codex,
        Self::Gemini,
        Self::Opencode,
        Self::Copilot,
    ];

    pub(super) fn name(self) -> &'static str {
        ["claude", "codex", "gemini", "opencode", "copilot"][self as usize]
    }

    pub(super) fn package(self) -> &'static str {
        [
            "@anthropic-ai/claude-code@2.1.358",
            "@openai/codex@0.177.3",
            "@google/gemini-cli@0.72.0",
            "opencode-ai@1.19.5",
            "@github/copilot@1.0.102",
        ][self as usize]
    }

    /// Below `node_modules`.
    fn program(self) -> &'static str {
        [
            "@anthropic-ai/claude-code-linux-x64/claude",
            ".bin/codex",
            ".bin/gemini",
            "opencode-linux-x64/bin/opencode",
            "@github/copilot-linux-x64/copilot",
        ][self as usize]
    }
}

pub(super) struct Stage {
    pub(super) client: Client,
    folder: PathBuf,
    program: PathBuf,
    environment: Vec<(String, String)>,
    model: Model,
}

impl Stage {
    pub(super) fn new(
        client: Client,
        folder: &Path,
        clients: &Path,
        binaries: &Path,
    ) -> anyhow::Result<Self> {
        if folder.exists() {
            std::fs::remove_dir_all(folder)?;
        }
        let inside = |name: &str| folder.join(name).display().to_string();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH")?);
        let environment = [
            ("HOME", inside("home")),
            ("TMPDIR", inside("tmp")),
            ("PWD", inside("project")),
            ("PATH", path),
        ];
        let (environment, program) = (
            environment.map(|(name, value)| (name.into(), value)).into(),
            clients.join("node_modules").join(client.program()),
        );
        let mut stage = Self {
            client,
            folder: folder.into(),
            program,
            environment,
            model: Model::start(client)?,
        };
        ["home", "tmp", "project"]
            .iter()
            .try_for_each(|name| std::fs::create_dir_all(folder.join(name)))?;
        stage.shell(&format!(
            "cp -R {}/. . && git init --quiet",
            shlex::try_quote(&workspace::root().join("testdata/demo").to_string_lossy())?
        ))?;
        stage.configure()?;
        stage.shell(&format!("adr install {}", client.name()))?;
        Ok(stage)
    }

    /// Runs the client once, and gives what the model received.
    pub(super) fn converse(&self, script: Vec<Call>) -> anyhow::Result<Received> {
        let calls = script.len();
        let received = self.run(script, MAIN_PROMPT, &[])?;
        ensure!(
            received.main.len() > calls,
            "the model got {} requests for {calls} calls",
            received.main.len()
        );
        Ok(received)
    }

    pub(super) fn run(
        &self,
        script: Vec<Call>,
        prompt: &str,
        extra: &[&str],
    ) -> anyhow::Result<Received> {
        // The read-only tools are not allowed here, since `adr install` must have seen to that.
        let arguments = match self.client {
            Client::Claude => {
                vec![
                    "-p",
                    prompt,
                    "--permission-mode",
                    "manual",
                    "--allowedTools",
                    "Write,mcp__adr__adr_compaction",
                ]
            }
            Client::Codex => vec!["exec", "--dangerously-bypass-hook-trust", prompt],
            Client::Gemini => vec![
                "-m",
                "gemini-2.5-pro",
                "-p",
                prompt,
                "--allowed-tools",
                "run_shell_command,write_file,mcp_adr_adr_compaction",
            ],
            Client::Opencode => vec!["run", prompt],
            Client::Copilot => vec![
                "-p",
                prompt,
                "--allow-tool",
                "shell",
                "write",
                "adr(adr_compaction)",
            ],
        };
        self.model.swap(script);
        let output = self
            .command("timeout")
            .arg("120")
            .arg(&self.program)
            .args(arguments)
            .args(extra)
            .output()?;
        let received = self.model.swap(Vec::new());
        self.write("output.log", [output.stdout, output.stderr].concat())?;
        self.write(
            "requests.jsonl",
            [&received.main[..], &received.subagent, &received.utility]
                .concat()
                .join("\n"),
        )?;
        ensure!(
            output.status.success(),
            "the client ended with {}",
            output.status
        );
        Ok(received)
    }

    /// Allows `adr_propose` as a person would, and gives the flags that a run needs for that.
    pub(super) fn allow_proposals(&self) -> anyhow::Result<&'static [&'static str]> {
        Ok(match self.client {
            Client::Claude => &["--allowedTools", "mcp__adr__adr_propose"],
            Client::Codex => {
                let setting = "[mcp_servers.adr.tools.adr_propose]\napproval_mode = 'approve'";
                self.shell(&format!("echo \"\n{setting}\" >> .codex/config.toml"))?;
                &[]
            }
            Client::Gemini => &["--allowed-tools", "mcp_adr_adr_propose"],
            Client::Copilot => &["--allow-tool", "adr(adr_propose)"],
            Client::Opencode => {
                self.shell("sed -i 's/\"ask\"/\"allow\"/' opencode.json")?;
                &[]
            }
        })
    }

    /// Runs a command in the project, and gives its output.
    pub(super) fn shell(&self, command: &str) -> anyhow::Result<String> {
        let output = self.command("sh").args(["-c", command]).output()?;
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        ensure!(output.status.success(), "`{command}` failed: {text}");
        Ok(text)
    }

    pub(super) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let path = self.folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(std::fs::write(path, content)?)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.join("project"))
            .env_clear()
            .envs(self.environment.clone())
            .stdin(Stdio::null());
        command
    }

    /// Points the client at the model, trusts the project as a person would, and switches off all other traffic.
    fn configure(&mut self) -> anyhow::Result<()> {
        let (url, project) = (
            self.model.url.clone(),
            self.folder.join("project").display().to_string(),
        );
        let variables = match self.client {
            Client::Claude => {
                self.write(
                    "home/.claude.json",
                    json!({ "projects": { project: { "hasTrustDialogAccepted": true } } })
                        .to_string(),
                )?;
                format!(
                    "ANTHROPIC_BASE_URL={url} ANTHROPIC_API_KEY=scripted CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 \
                     DISABLE_TELEMETRY=1 DISABLE_AUTOUPDATER=1 DISABLE_ERROR_REPORTING=1"
                )
            }
            Client::Codex => {
                let settings = format!(
                    "model = 'gpt-5.5'\nmodel_provider = 'mock'\nsandbox_mode = 'workspace-write'\ncheck_for_update_on_startup = false\n\
                     analytics.enabled = false\nfeedback.enabled = false\nfeatures = {{ plugins = false, apps = false }}\n\
                     model_providers.mock = {{ name = 'mock', base_url = '{url}/v1', env_key = 'MOCK_KEY', wire_api = 'responses' }}\n\
                     [projects.'{project}']\ntrust_level = 'trusted'\n"
                );
                self.write("home/.codex/config.toml", settings)?;
                "MOCK_KEY=scripted".into()
            }
            Client::Gemini => {
                let settings = json!({
                    "security": { "auth": { "selectedType": "gemini-api-key" } },
                    "privacy": { "usageStatisticsEnabled": false },
                    "telemetry": { "enabled": false },
                    "general": { "enableAutoUpdate": false },
                });
                self.write("home/.gemini/settings.json", settings.to_string())?;
                self.write(
                    "home/.gemini/trustedFolders.json",
                    json!({ project: "TRUST_FOLDER" }).to_string(),
                )?;
                format!(
                    "GEMINI_API_KEY=scripted GOOGLE_GEMINI_BASE_URL={url} GEMINI_CLI_NO_RELAUNCH=true"
                )
            }
            Client::Opencode => {
                let options = json!({ "baseURL": format!("{url}/v1"), "apiKey": "scripted" });
                let provider = json!({ "npm": "@ai-sdk/openai-compatible", "options": options, "models": { "m": { "tool_call": true } } });
                self.write(
                    "project/opencode.json",
                    json!({ "model": "mock/m", "provider": { "mock": provider } }).to_string(),
                )?;
                let off = [
                    "AUTOUPDATE",
                    "MODELS_FETCH",
                    "LSP_DOWNLOAD",
                    "DEFAULT_PLUGINS",
                    "SHARE",
                ]
                .map(|name| format!("OPENCODE_DISABLE_{name}=1"));
                off.join(" ") + " npm_config_offline=true"
            }
            Client::Copilot => {
                let trust = json!({ "trustedFolders": [project] });
                self.write("home/.copilot/config.json", trust.to_string())?;
                // It unpacks itself into its cache, which all runs can share.
                let cache = self.program.with_file_name("cache");
                self.environment
                    .push(("XDG_CACHE_HOME".into(), cache.display().to_string()));
                format!(
                    "COPILOT_OFFLINE=true COPILOT_PROVIDER_BASE_URL={url}/v1 COPILOT_MODEL=scripted"
                )
            }
        };
        self.environment.extend(
            variables
                .split(' ')
                .filter_map(|pair| pair.split_once('='))
                .map(|(name, value)| (name.into(), value.into())),
        );
        Ok(())
    }
}
