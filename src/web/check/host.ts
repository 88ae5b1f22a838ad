// Runs solutions in the page's sandboxes.
import type { Channel, Host, Reply, Runner, Subject } from "../../check/host.js";
import { descendants, lineAt } from "../../check/source/syntax.js";
import type { Progress } from "../../text/terms.js";
import { startPython } from "./python.js";
import { type Response, Sandbox } from "./sandbox.js";

const LOADING_SECONDS = 10;
const NOT_HERE =
  /the module \S+ is not available in the page|No module named '[\w.]+'|module '[\w.]+' is (included|unvendored)/;
const PYTHON_STOPPED =
  "The page's Python stopped here. That need not be your fault: a browser gives it a small stack and little memory. The command has no such limit.";

/** Python takes seconds to start, so it is kept from one solution to the next. */
const idlePythons: Sandbox[] = [];

export class PageHost implements Host {
  readonly width = 1;
  private readonly busy = new Set<Sandbox>();
  private readonly signal: AbortSignal;
  private readonly loading: Progress;

  constructor(signal: AbortSignal, loading: Progress) {
    [this.signal, this.loading] = [signal, loading];
    signal.addEventListener("abort", () => {
      for (const sandbox of this.busy) sandbox.close();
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
    this.signal.throwIfAborted();
    const started = isPython ? idlePythons.pop() : undefined;
    const sandbox = started ?? new Sandbox();
    this.busy.add(sandbox);
    if (isPython && !started) await startPython(sandbox, this.loading, this.signal);
    return sandbox;
  }

  private runner({ source, entry }: Subject, texts: readonly string[], versions: boolean): Runner {
    const isPython = source.language.id === "python";
    const path = entry ? [...entry.scopes.map(({ name }) => name), entry.name] : [];

    function replyOf(response: Response): Reply {
      if ("late" in response) return { kind: "slow" };
      if ("text" in response) return { kind: "text", ...response };
      const missing = !versions && NOT_HERE.exec(response.error);
      if (missing) throw new RangeError(`The page lacks a module that this code needs (${missing[0]})`);
      if (response.fatal && !versions) throw new RangeError(PYTHON_STOPPED);
      // A browser does not say where a syntax error is.
      const fault =
        response.error.startsWith("SyntaxError") && descendants(source.root).find(({ type }) => type === "⚠");
      return {
        kind: "error",
        message: (fault ? `solution.js:${lineAt(source.text, fault.from)}: ` : "") + response.error,
      };
    }

    const open = (seconds: number): Channel & { printed: string } => {
      let sandbox: Sandbox | undefined;
      const restart = (): void => {
        if (sandbox) this.busy.delete(sandbox);
        if (isPython && sandbox?.isOpen) idlePythons.push(sandbox);
        else sandbox?.close();
        sandbox = undefined;
      };
      const send = async (input: string): Promise<Reply> => {
        this.signal.throwIfAborted();
        if (!sandbox) {
          const lodash =
            !isPython && /\b_\.|lodash/.test(source.text) ? (await import("lodash/lodash.min.js?raw")).default : "";
          sandbox = await this.take(isPython);
          const ready = replyOf(await sandbox.ask({ texts, versions, path, lodash }, LOADING_SECONDS));
          if (ready.kind !== "text") {
            restart();
            return { ...ready, loading: true };
          }
        }
        const response = await sandbox.ask({ line: `${input.trimEnd().replaceAll("\n", ";")}\n` }, seconds);
        channel.printed = "printed" in response ? response.printed : "";
        if (!("text" in response)) restart();
        return replyOf(response);
      };
      const channel = { send, restart, printed: "" };
      return channel;
    };
    return {
      open,
      async printed(input, seconds): Promise<string> {
        const channel = open(Math.min(1, seconds));
        await channel.send(input);
        channel.restart();
        return channel.printed;
      },
    };
  }
}
