// Runs solutions in the page's sandboxes.
import type { Channel, Host, Reply, Runner, Subject } from "../../check/index.js";
import { MachineError, withDeepRecursion } from "../../check/index.js";
import type { Progress } from "../../engine/index.js";
import { takePython } from "./python.js";
import { type Response, Sandbox } from "./sandbox.js";

// The editor does not wait for the rules, the models or the drivers, so they are loaded with this file.
export { checkFile, DEFAULT_OPTIONS } from "../../check/index.js";

const LOADING_SECONDS = 10;
/** What a computer has and a page lacks. That is no fault of the solution's. */
const NOT_HERE =
  /the module (\S+) is not available in the page|No module named '([\w.]+)'|module '([\w.]+)' is (?:included|unvendored)|can't start new (thread)|name '(Sorted(?:List|Dict|Set))'|(?:ReferenceError: (?:Can't find variable: )?)(process|Buffer|global|setImmediate|__dirname|__filename)\b/;
const FULL_STACK = /RecursionError|Maximum call stack|too much recursion/;

async function librariesFor(text: string): Promise<Record<string, string>> {
  return {
    lodash: /\b_\.|lodash/.test(text) ? (await import("lodash/lodash.min.js?raw")).default : "",
    queues: /Queue|Deque/.test(text)
      ? (await import("../../check/languages/javascript/driver/queues.generated.cjs?raw")).default
      : "",
  };
}

function replyOf(response: Response, isVersion: boolean): Reply {
  if ("late" in response) return { kind: "slow" };
  if ("text" in response) return { kind: "text", ...response };
  const lacked = NOT_HERE.exec(response.error)?.slice(1).find(Boolean);
  if (lacked && !isVersion)
    throw new MachineError(`The page lacks ${lacked === "thread" ? "threads" : lacked}, which this code needs`);
  if (FULL_STACK.test(response.error)) return { kind: "error", message: response.error, limit: "stack" };
  if (response.fatal && !isVersion) throw new MachineError("The code needs more memory than a browser gives the page");
  return { kind: "error", message: response.error };
}

/** Where a recursion overflows the stack, the case is asked again of a copy that needs less of it. */
function withRetry(plain: Channel, deep: Channel): Channel {
  return {
    async send(input): Promise<Reply> {
      const reply = await plain.send(input);
      if (reply.kind !== "error" || reply.limit !== "stack") return reply;
      const retried = await deep.send(input);
      return retried.kind === "text" ? { ...retried, isDoubtful: true } : reply;
    },
    restart(): void {
      plain.restart();
      deep.restart();
    },
  };
}

/** All its sandboxes close at the signal. `loading` follows the download of Python. */
export function pageHost(signal: AbortSignal, loading: Progress): Host {
  // Python takes seconds to start, so one check uses it again and again.
  const idlePythons: Sandbox[] = [];

  function runnerOf({ source, entry }: Subject, texts: readonly string[], versions: boolean): Runner {
    const isPython = source.language.id === "python";
    const path = entry ? [...entry.path.map(({ name }) => name), entry.name] : [];
    function open(seconds: number, weighs = false): Channel & { printed: string } {
      let sandbox: Sandbox | undefined;
      function restart(): void {
        if (isPython && sandbox?.isOpen) idlePythons.push(sandbox);
        else sandbox?.close();
        sandbox = undefined;
      }
      async function ask(ready: Sandbox, request: object, limit: number): Promise<Reply> {
        signal.throwIfAborted();
        const response = await ready.ask(request, limit);
        channel.printed = "printed" in response ? response.printed : "";
        if (!("text" in response)) restart();
        return replyOf(response, versions);
      }
      async function send(input: string): Promise<Reply> {
        signal.throwIfAborted();
        if (!sandbox) {
          const libraries = isPython ? undefined : await librariesFor(source.text);
          sandbox = isPython
            ? (idlePythons.pop() ?? (await takePython(loading, signal)))
            : new Sandbox().closeOn(signal);
          const reply = await ask(sandbox, { texts, versions, path, libraries, weighs }, LOADING_SECONDS);
          if (reply.kind !== "text") return { ...reply, isLoading: true };
        }
        return ask(sandbox, { line: `${input.trimEnd().replaceAll("\n", ";")}\n` }, seconds);
      }
      const channel = { send, restart, printed: "" };
      return channel;
    }
    async function printed(input: string, seconds: number): Promise<string> {
      const channel = open(Math.min(1, seconds));
      await channel.send(input);
      channel.restart();
      return channel.printed;
    }
    return { open, printed, weigh: isPython && entry ? (seconds) => open(seconds, true) : undefined };
  }

  async function build(subject: Subject, text: string): Promise<Runner> {
    const { source, entry } = subject;
    if (!entry && (source.language.id !== "python" || /\bopen\s*\(|\b(os|threading|fileinput)\b/.test(source.code)))
      throw new MachineError("The page cannot give this program its input");
    const runner = runnerOf(subject, [text], false);
    if (source.language.id === "python") return runner;
    const deep = runnerOf(subject, [withDeepRecursion(subject)], false);
    return { ...runner, open: (seconds) => withRetry(runner.open(seconds), deep.open(seconds)) };
  }

  return {
    lanes: 1,
    isSandboxed: true,
    build,
    buildVersions: async (subject, texts) => runnerOf(subject, texts, true),
  };
}
