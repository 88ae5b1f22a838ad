// A worker inside a sandboxed frame. The frame has an origin of its own, so the worker cannot reach the page or its
// storage, and the worker inherits the frame's content security policy, which allows no request at all.
import script from "../../check/languages/javascript/driver/script.js?raw";
import workerScript from "./worker.js?raw";

export type Response =
  | { readonly text: string; readonly printed: string; readonly seconds: number }
  | { readonly error: string; readonly printed: string; readonly fatal: boolean }
  | { readonly late: true };

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const FRAME = `<!doctype html><script>
document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content: "${POLICY}" }));
onmessage = ({ source, data, ports }) => {
  if (source === parent) new Worker(URL.createObjectURL(new Blob([data]))).postMessage("", ports);
};
</script>`;
const TICK_SECONDS = 0.1;

export class Sandbox {
  private readonly frame = document.createElement("iframe");
  private readonly port: MessagePort;
  private readonly loaded: Promise<void>;
  private cancel: (reason: Error) => void = () => {};

  constructor() {
    const { port1, port2 } = new MessageChannel();
    const { frame } = this;
    this.port = port1;
    frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(frame, { hidden: true, title: "Runs your solution", srcdoc: FRAME });
    this.loaded = new Promise((resolve) => {
      frame.onload = () => resolve(frame.contentWindow?.postMessage(script + workerScript, "*", [port2]));
    });
    document.body.append(frame);
  }

  get isOpen(): boolean {
    return this.frame.isConnected;
  }

  /** A request that is late, or breaks the interpreter, closes the sandbox. */
  ask(request: object, seconds: number): Promise<Response> {
    return new Promise((resolve, reject) => {
      let [started, ticks] = [performance.now(), 0];
      // Counted in ticks, so that a computer that sleeps makes no solution slow.
      const timer = setInterval(() => ++ticks * TICK_SECONDS >= seconds && finish({ late: true }), 1000 * TICK_SECONDS);
      const finish = (response: Response): void => {
        clearInterval(timer);
        resolve(response);
        if ("late" in response || ("fatal" in response && response.fatal)) this.close();
      };
      this.cancel = (reason) => {
        clearInterval(timer);
        reject(reason);
      };
      // The solution could forge a reply, so each is taken as mere text.
      this.port.onmessage = ({ data: { text, error, printed, fatal } }) =>
        finish(
          error === undefined
            ? { text: `${text}`, printed: `${printed}`, seconds: (performance.now() - started) / 1000 }
            : { error: `${error}`, printed: `${printed}`, fatal: fatal === true },
        );
      void this.loaded.then(() => {
        started = performance.now();
        this.port.postMessage(request);
      });
    });
  }

  closeOn(signal: AbortSignal): this {
    if (signal.aborted) this.close();
    signal.addEventListener("abort", () => this.close());
    return this;
  }

  /** A frame's workers end with it. */
  close(): void {
    this.cancel(new DOMException("stopped", "AbortError"));
    this.port.close();
    this.frame.remove();
  }
}
