// Calls a solution as LeetCode does, calls one of many versions of it, or runs it as a program.
const { readFileSync, readSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { format, inspect } = require("node:util");
const { compileFunction } = require("node:vm");

const [mode, folder] = process.argv.slice(2);
const FILE = "solution.js";
let steps = 0;

function fail(error) {
  const lines = `${error?.stack ?? error}`.split("\n");
  const shown = lines.filter((line) => !/^\s+at /.test(line) || (line.includes(FILE) && !line.includes("kwCase")));
  writeSync(2, `${shown.slice(0, 8).join("\n")}\n`);
  process.exit(1);
}

function tick() {
  if (--steps < 0) throw "too many steps";
}

const lodash = () => require("./lodash.cjs");
const beside = createRequire(join(folder, FILE));

/** A module that cannot be loaded, such as a test framework, is missed only if it is called. */
function moduleNamed(name) {
  try {
    return beside(name);
  } catch (error) {
    const missing = () => {
      throw error;
    };
    return new Proxy(missing, { get: () => missing });
  }
}

/** Gives the function that takes a case. */
function load(text) {
  const module = { exports: {} };
  const imports = Object.assign((name) => (name === "lodash" ? lodash() : moduleNamed(name)), beside);
  imports.main = mode === "program" ? module : undefined;
  let [call, mayFail] = [];
  const onFound = (...found) => {
    [call, mayFail] = found;
  };
  const run = compileFunction(text, ["module", "exports", "require", "kwFound", "kwTick"], { filename: FILE });
  try {
    run(module, module.exports, imports, onFound, tick);
  } catch (error) {
    if (!mayFail) throw error;
  }
  return call;
}

function serve(answer) {
  const line = Buffer.alloc(256);
  writeSync(2, "\n__MARK__\n");
  // One short line comes at a time. Reading it synchronously also keeps the file's own handlers of input from running.
  for (let length = readSync(3, line); length > 0; length = readSync(3, line)) {
    const value = answer(...line.toString("utf8", 0, length).split(" ").map(Number));
    writeSync(2, `\n__MARK__ ${inspect(value).slice(0, 200).replaceAll("\n", " ")}\n`);
  }
}

function versions(texts) {
  let [loaded, call] = [];
  return (version, limit, ...numbers) => {
    steps = limit;
    try {
      if (loaded !== version) [loaded, call] = [version, load(texts[version])];
      return call(...numbers);
    } catch {
      return "failed";
    }
  };
}

process.on("uncaughtException", fail);
// LeetCode offers lodash as _. A solution may also use that name for a loop, without declaring it.
Object.defineProperty(globalThis, "_", {
  configurable: true,
  get: lodash,
  set: (value) => Object.defineProperty(globalThis, "_", { value, writable: true }),
});
if (mode !== "program") {
  // Printing is slow, and a stream on standard error would make the replies' descriptor non-blocking.
  const print = (...values) => writeSync(1, `${format(...values)}\n`);
  for (const method of Object.keys(console)) console[method] = process.env.KNIGHTWALK_PRINT ? print : () => {};
}
if (mode === "versions") serve(versions(JSON.parse(readFileSync("versions.json", "utf8"))));
else if (mode === "function") serve(load(readFileSync(FILE, "utf8")));
else load(readFileSync(FILE, "utf8"));
