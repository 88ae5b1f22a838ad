// Runs a solution in the page, as LeetCode does, inside a worker that can reach nothing else.
// Each request on its port gets one reply: { text, printed } or { error, fatal }.
self.onmessage = ({ ports: [port] }) => {
  const KEPT = 4000;
  const NOT_HERE = "is not available in the page";
  let [answer, python, printed] = [undefined, undefined, ""];
  const print = (text) => {
    printed = (printed + text).slice(-KEPT);
  };
  const shown = (value) => (typeof value === "object" && value !== null ? JSON.stringify(value) : `${value}`);

  /** Pyodide's files come in the request, as the worker may fetch nothing. */
  async function startPython({ files, driver }) {
    const moduleOf = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
    self.fetch = async (address) =>
      new Response(files[`${address}`.split("/").at(-1)], { headers: { "content-type": "application/wasm" } });
    // Pyodide refuses a classic worker, which it knows by this function, but needs nothing that one lacks.
    self.importScripts = undefined;
    const [{ loadPyodide }, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(moduleOf));
    const pyodide = await loadPyodide({
      indexURL: "https://pyodide.invalid/",
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      createPyodideModule: runtime.default,
      stdin: () => null,
    });
    const decoder = new TextDecoder();
    const output = {
      write(bytes) {
        print(decoder.decode(bytes));
        return bytes.length;
      },
    };
    pyodide.setStdout(output);
    pyodide.setStderr(output);
    pyodide.FS.writeFile("driver.py", driver);
    python = pyodide.pyimport("driver").in_page;
  }

  async function openScript({ libraries, ...request }) {
    for (const method of Object.keys(console))
      console[method] = (...values) => request.versions || print(`${values.map(shown).join(" ")}\n`);
    const loaded = {};
    function library(name) {
      if (loaded[name]) return loaded[name].exports;
      // It is stored first, as lodash reads the global _ while it loads.
      loaded[name] = { exports: {} };
      new Function("module", "exports", libraries[name])(loaded[name], loaded[name].exports);
      return loaded[name].exports;
    }
    const missing = (name) => () => {
      throw new ReferenceError(`the module ${name} ${NOT_HERE}`);
    };
    function require(name) {
      if (name === "lodash" || name.startsWith("@datastructures-js/"))
        return library(name === "lodash" ? name : "queues");
      return new Proxy(missing(name), { get: (_, key) => (key === "then" ? undefined : missing(name)) });
    }
    const compile = (code, names) => self.eval(`(function (${names}) {${code}\n})\n//# sourceURL=solution.js`);
    return self.kwOpen(request, { compile, names: { require, meta: { url: "file:///solution.js" } }, library });
  }

  function askPython(request) {
    const { text, error } = JSON.parse(python(JSON.stringify(request)));
    if (error !== undefined) throw error;
    return text;
  }

  function describe(error) {
    const frames = `${error?.stack ?? ""}`
      .split("\n")
      .filter((line) => /solution\.js:\d/.test(line) && !line.includes("kwCase"));
    return [`${error}`, ...frames.slice(0, 3)].join("\n").slice(0, KEPT);
  }

  // Nothing listens to these messages, and a flood of them would slow the page.
  self.postMessage = () => {};
  self.onmessage = null;
  port.onmessage = async ({ data }) => {
    printed = "";
    try {
      let text = "";
      if (data.files) await startPython(data);
      else if (python) text = askPython(data);
      else if (data.texts) answer = await openScript(data);
      else text = await answer(data.line);
      port.postMessage({ text: text.slice(-KEPT), printed });
    } catch (error) {
      // Python's own errors arrive as text. Any other has left the interpreter broken.
      port.postMessage({ error: describe(error), fatal: python !== undefined && typeof error !== "string", printed });
    }
  };
};
