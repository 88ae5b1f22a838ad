// Runs solutions in the page's sandboxes.
import type { Channel, Host, Reply, Runner, Subject } from "../../check/judging/host.js";
import type { Progress } from "../../engine/index.js";
import { preparePython, takePython } from "./python.js";
import { type Response, Sandbox } from "./sandbox.js";

const LOADING_SECONDS = 10;
/** What a computer has and a page lacks. That is no fault of the solution's. */
const NOT_HERE =
  /the module (\S+) is not available in the page|No module named '([\w.]+)'|module '([\w.]+)' is (?:included|unvendored)|can't start new (thread)|name '(Sorted(?:List|Dict|Set))'|(?:ReferenceError: (?:Can't find variable: )?)(process|Buffer|global|setImmediate|__dirname|__filename)\b/;
const SMALL_STACK = "That need not be your fault: a browser gives it a small stack and little memory";

async function librariesFor(text: string): Promise<Record<string, string>> {
  return {
    lodash: /\b_\.|lodash/.test(text) ? (await import("lodash/lodash.min.js?raw")).default : "",
    queues: /Queue|Deque/.test(text) ? (await import("../../check/drivers/queues.generated.cjs?raw")).default : "",
  };
}

function replyOf(response: Response, input: string, isVersion: boolean): Reply {
  if ("late" in response) return { kind: "slow" };
  if ("text" in response) return { kind: "text", ...response };
  const lacked = NOT_HERE.exec(response.error)?.slice(1).find(Boolean);
  if (lacked && !isVersion)
    throw new RangeError(`The page lacks ${lacked === "thread" ? "threads" : lacked}, which this code needs`);
  // Only on a tiny case does a full stack show that the recursion has no end.
  const isTooDeep = /RecursionError|Maximum call stack|too much recursion/.test(response.error) && /\d{3}/.test(input);
  if ((response.fatal || isTooDeep) && !isVersion)
    throw new RangeError(`The code ran out of room in the page. ${SMALL_STACK}`);
  return { kind: "error", message: response.error };
}

export class PageHost implements Host {
  readonly width = 1;
  readonly now = (): number => performance.now() / 1000;
  private readonly sandboxes = new Set<Sandbox>();
  /** Python takes seconds to start, so one check uses it again and again. The next check gets a new one. */
  private readonly idlePythons: Sandbox[] = [];
  private readonly signal: AbortSignal;
  private readonly loading: Progress;
  private usesPython = false;

  constructor(signal: AbortSignal, loading: Progress) {
    [this.signal, this.loading] = [signal, loading];
    signal.addEventListener("abort", () => {
      for (const sandbox of this.sandboxes) sandbox.close();
      if (this.usesPython) preparePython();
    });
  }

  async build(subject: Subject, text: string): Promise<Runner> {
    const { source, entry } = subject;
    if (!entry && (source.language.id !== "python" || /\bopen\s*\(|\b(os|threading|fileinput)\b/.test(source.code)))
      throw new RangeError("The page cannot give this program its input");
    return this.runner(subject, [text], false);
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
            "",
            versions,
          );
          if (ready.kind !== "text") {
            restart();
            return { ...ready, loading: true };
          }
        }
        const response = await sandbox.ask({ line: `${input.trimEnd().replaceAll("\n", ";")}\n` }, seconds);
        channel.printed = "printed" in response ? response.printed : "";
        if (!("text" in response)) restart();
        return replyOf(response, input, versions);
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
