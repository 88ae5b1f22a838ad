// Runs solutions in the page's sandboxes.
import {
  type Channel,
  type Host,
  MachineError,
  type Reply,
  type Runner,
  type Subject,
  withDeepRecursion,
} from "../../check/index.js";
import type { Progress } from "../../engine/index.js";
import { preparePython, takePython } from "./python.js";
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

export class PageHost implements Host {
  readonly lanes = 1;
  readonly isSandboxed = true;
  private readonly sandboxes = new Set<Sandbox>();
  /** Python takes seconds to start, so one check uses it again and again. The next check gets a new one. */
  private readonly idlePythons: Sandbox[] = [];
  private readonly signal: AbortSignal;
  private readonly loading: Progress;
  private usesPython = false;

  constructor(signal: AbortSignal, loading: Progress) {
    this.signal = signal;
    this.loading = loading;
    signal.addEventListener("abort", () => {
      for (const sandbox of this.sandboxes) sandbox.close();
      if (this.usesPython) preparePython();
    });
  }

  async build(subject: Subject, text: string): Promise<Runner> {
    const { source, entry } = subject;
    if (!entry && (source.language.id !== "python" || /\bopen\s*\(|\b(os|threading|fileinput)\b/.test(source.code)))
      throw new MachineError("The page cannot give this program its input");
    const runner = this.runner(subject, [text], false);
    if (source.language.id === "python") return runner;
    const deep = this.runner(subject, [withDeepRecursion(subject)], false);
    return { ...runner, open: (seconds) => withRetry(runner.open(seconds), deep.open(seconds)) };
  }

  async buildVersions(subject: Subject, texts: readonly string[]): Promise<Runner> {
    return this.runner(subject, texts, true);
  }

  private async take(isPython: boolean): Promise<Sandbox> {
    this.usesPython ||= isPython;
    const keep = (sandbox: Sandbox): void => void this.sandboxes.add(sandbox);
    const sandbox = isPython
      ? (this.idlePythons.pop() ?? (await takePython(keep, this.loading, this.signal)))
      : new Sandbox();
    keep(sandbox);
    if (this.signal.aborted) sandbox.close();
    this.signal.throwIfAborted();
    return sandbox;
  }

  private runner({ source, entry }: Subject, texts: readonly string[], versions: boolean): Runner {
    const isPython = source.language.id === "python";
    const path = entry ? [...entry.path.map(({ name }) => name), entry.name] : [];
    const open = (seconds: number, weighs = false): Channel & { printed: string } => {
      let sandbox: Sandbox | undefined;
      const restart = (): void => {
        if (isPython && sandbox?.isOpen) this.idlePythons.push(sandbox);
        else sandbox?.close();
        sandbox = undefined;
      };
      const send = async (input: string): Promise<Reply> => {
        this.signal.throwIfAborted();
        if (!sandbox) {
          const libraries = isPython ? undefined : await librariesFor(source.text);
          sandbox = await this.take(isPython);
          const ready = replyOf(
            await sandbox.ask({ texts, versions, path, libraries, weighs }, LOADING_SECONDS),
            versions,
          );
          if (ready.kind !== "text") {
            restart();
            return { ...ready, isLoading: true };
          }
        }
        const response = await sandbox.ask({ line: `${input.trimEnd().replaceAll("\n", ";")}\n` }, seconds);
        channel.printed = "printed" in response ? response.printed : "";
        if (!("text" in response)) restart();
        return replyOf(response, versions);
      };
      const channel = { send, restart, printed: "" };
      return channel;
    };
    return {
      open,
      weigh: isPython && entry ? (seconds) => open(seconds, true) : undefined,
      async printed(input, seconds): Promise<string> {
        const channel = open(Math.min(1, seconds));
        await channel.send(input);
        channel.restart();
        return channel.printed;
      },
    };
  }
}
