// Written by `adr install opencode`; `adr uninstall opencode` removes it.
import { spawn } from "node:child_process";

const HOOK = "adr-hook";

/** @typedef {{ sessionID?: string, tool?: string }} Input */
/** @typedef {{ id: string, sessionID: string, messageID: string, type: string, text?: string, synthetic?: boolean }} Part */
/** @typedef {{ session: { get(request: { path: { id: string } }): Promise<{ data?: { parentID?: string } }> } }} Client */

/**
 * Any fault, a missing program included, is silence.
 * @param {string} event
 * @param {object} payload
 * @returns {Promise<{ context?: string, deny?: string }>}
 */
function ask(event, payload) {
  return new Promise((resolve) => {
    const child = spawn(HOOK, [event, "--host", "opencode"], { stdio: ["pipe", "pipe", "ignore"], timeout: 10000 });
    let reply = "";
    child.stdout.setEncoding("utf8").on("data", (text) => {
      reply += text;
    });
    child.on("error", () => resolve({}));
    child.on("close", () => {
      try {
        resolve(JSON.parse(reply));
      } catch {
        resolve({});
      }
    });
    child.stdin.on("error", () => {});
    child.stdin.end(JSON.stringify(payload));
  });
}

/** @param {{ directory: string, client: Client }} host */
export const AdrPlugin = async ({ directory, client }) => {
  /** @type {Map<string, boolean>} */
  const subagents = new Map();

  /** @type {(event: string, input: Input, output: object, source?: string) => ReturnType<typeof ask>} */
  const call = async (event, input, output, source) => {
    const id = input.sessionID ?? "";
    try {
      if (id && !subagents.has(id)) {
        subagents.set(id, Boolean((await client.session.get({ path: { id } })).data?.parentID));
      }
      return await ask(event, { cwd: directory, subagent: subagents.get(id), source, input, output });
    } catch {
      return {};
    }
  };

  return {
    /** @type {(input: Input, output: { system: string[] }) => Promise<void>} */
    "experimental.chat.system.transform": async (input, output) => {
      const { context } = await call("sessionstart", input, { system: [output.system[0]?.slice(0, 400)] });
      // The user's copy of this plugin and the project's both run.
      if (!context || output.system[0]?.includes(context)) return;
      // Each entry becomes a message, and some backends refuse a second system message.
      output.system[0] = `${output.system[0] ?? ""}\n\n${context}`;
    },
    /** @type {(input: Input, output: { parts: Part[] }) => Promise<void>} */
    "chat.message": async (input, output) => {
      const typed = output.parts.filter((part) => part.type === "text" && !part.synthetic);
      const last = output.parts.at(-1);
      if (!last || typed.length === 0) return;
      const { context } = await call("userpromptsubmit", input, { prompt: typed.map((part) => part.text).join("\n") });
      // Parts are sorted by their IDs. A synthetic one reaches the model, and is not shown as the person's words.
      const { sessionID, messageID } = last;
      if (context) output.parts.push({ id: `${last.id}adr`, sessionID, messageID, type: "text", text: context, synthetic: true });
    },
    /** @type {(input: { event: { type: string, properties: Input } }) => Promise<void>} */
    event: async ({ event }) => {
      if (event.type === "session.compacted") await call("sessionstart", event.properties, {}, "compact");
    },
    /** @type {(input: Input, output: { args: object }) => Promise<void>} */
    "tool.execute.before": async (input, output) => {
      const { deny } = await call("pretooluse", input, output);
      if (deny) throw new Error(deny);
    },
    /** @type {(input: Input, output: { output?: string }) => Promise<void>} */
    "tool.execute.after": async (input, output) => {
      if (typeof output?.output !== "string") return;
      const { context } = await call("posttooluse", input, {});
      if (context) output.output += `\n\n${context}`;
    },
  };
};
