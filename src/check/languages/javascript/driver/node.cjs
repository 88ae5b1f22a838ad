// Runs script.js in Node. Arguments: "function", "versions", "program" or "programs", and the solution's own folder.
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join, resolve } = require("node:path");
const { format } = require("node:util");
const { compileFunction } = require("node:vm");
require("./script.js");

const [mode, folder] = process.argv.slice(2);
const FILE = "solution.js";
const { exit, env } = process;

function fail(error) {
  const lines = `${error?.stack ?? error}`.split("\n");
  const shown = lines.filter((line) => !/^\s+at /.test(line) || (line.includes(FILE) && !line.includes("kwCase")));
  fs.writeSync(2, `${shown.slice(0, 8).join("\n")}\n`);
  exit(1);
}

const library = (name) => require(`./${name}.cjs`);
const beside = createRequire(join(folder, FILE));

const ownModules = JSON.parse(fs.readFileSync("modules.json", "utf8"));
const loadedModules = {};

/** One of the submission's own files, which has been made a script. Its ending may be left out, or be .js for .ts. */
function ownModule(name, from) {
  const stem = (path) => path.replace(/([\\/]index)?\.[cm]?[jt]s$/, "");
  const path = Object.keys(ownModules).find((one) => stem(one) === stem(resolve(from, name)));
  if (path && !loadedModules[path]) {
    loadedModules[path] = { exports: {} };
    const run = compileFunction(ownModules[path], ["module", "exports", "require"], { filename: path });
    run(loadedModules[path], loadedModules[path].exports, (other) => moduleNamed(other, dirname(path)));
  }
  return loadedModules[path]?.exports;
}

/** A module that cannot be loaded, such as a test framework, is missed only if it is called. */
function moduleNamed(name, from = folder) {
  const own = name.startsWith(".") && ownModule(name, from);
  if (own) return own;
  if (name === "lodash" || name.startsWith("@datastructures-js/")) return library(name === "lodash" ? name : "queues");
  try {
    return createRequire(join(from, FILE))(name);
  } catch (error) {
    const missing = () => {
      throw error;
    };
    return new Proxy(missing, { get: (_, key) => (key === "then" ? undefined : missing) });
  }
}

function stop() {
  throw Object.assign(new Error("it ended the program instead of returning"), { isExit: true, stack: undefined });
}

/** Runs a version of a program in this process, with streams of its own. The repair that is chosen is run for real. */
async function runProgram(load, input) {
  let [printed, failure] = [""];
  const write = (text) => {
    printed = (printed + text).slice(-1000);
  };
  const stdin = require("node:stream").Readable.from([input]);
  const own = { fs: { readFileSync: (_, encoding) => (encoding ? input : Buffer.from(input)) } };
  const stdout = new (require("node:stream").Writable)({ write: (chunk, _, done) => done(write(chunk)) });
  onError = (error) => {
    failure = error?.isExit ? failure : true;
  };
  await load({
    require: (name) => own[name.replace("node:", "")] ?? moduleNamed(name),
    process: { stdin, stdout, exit: stop, argv: [] },
    console: { ...console, log: (...values) => write(`${format(...values)}\n`) },
  });
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  return failure ? "failed" : printed;
}

/** The most bytes that are in use at once during a call, beyond those that are in use after it. */
function scale() {
  const inUse = () => {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  let most = 0;
  return {
    // Each sample comes half as many steps again after the start.
    sample(steps) {
      most = Math.max(most, inUse());
      return steps - 2000 - (Number.MAX_SAFE_INTEGER - steps) / 2;
    },
    read() {
      const bytes = most - inUse();
      most = 0;
      return `${Math.max(1, bytes)}`;
    },
  };
}

async function main() {
  const versions = mode.endsWith("s");
  const weighing = env.KNIGHTWALK_WEIGH && scale();
  const text = fs.readFileSync(versions ? "versions.json" : weighing ? "counted.js" : FILE, "utf8");
  const filename = join(folder, FILE);
  const meta = {
    url: `${require("node:url").pathToFileURL(filename)}`,
    filename,
    dirname: folder,
    main: mode.startsWith("program"),
  };
  const answer = await globalThis.kwOpen(
    { texts: versions ? JSON.parse(text) : [text], versions },
    {
      compile: (code, names) => compileFunction(code, names, { filename: FILE }),
      names: { require: Object.assign(moduleNamed, beside), __filename: filename, __dirname: folder, meta },
      library,
      sample: weighing?.sample,
    },
  );
  if (mode === "program") return;
  const buffer = Buffer.alloc(1024);
  if (env.KNIGHTWALK_PRINT) fs.writeSync(1, "__MARK__");
  fs.writeSync(2, "\n__MARK__\n");
  // One short line comes at a time. Reading it synchronously also keeps the file's own handlers of input from running.
  for (let length = fs.readSync(3, buffer); length > 0; length = fs.readSync(3, buffer)) {
    const reply = await answer(buffer.toString("utf8", 0, length), mode === "programs" && runProgram);
    fs.writeSync(2, `\n__MARK__ ${weighing ? weighing.read() : reply.slice(-4000).replaceAll("\n", " ")}\n`);
  }
}

let onError = fail;
process.on("uncaughtException", (error) => onError(error));
if (mode !== "program") {
  process.exit = stop;
  // Printing is slow, and a stream on standard error would make the replies' descriptor non-blocking.
  const print = (...values) => fs.writeSync(1, `${format(...values)}\n`);
  for (const method of Object.keys(console)) console[method] = env.KNIGHTWALK_PRINT ? print : () => {};
}
main().catch(fail);
