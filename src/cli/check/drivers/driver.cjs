// Calls a solution as LeetCode does or, where the job names no function, runs it as a program.
const { readFileSync, readSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { inspect } = require("node:util");
const { compileFunction } = require("node:vm");

const { folder, name, owner, hasTrials } = JSON.parse(process.argv[2]);
const FILE = "solution.js";
let find;

function fail(error) {
  const lines = `${error?.stack ?? error}`.split("\n");
  const shown = lines.filter((line) => !/^\s+at /.test(line) || line.includes(FILE));
  writeSync(2, `${shown.slice(0, 8).join("\n")}\n`);
  process.exit(1);
}

function load() {
  const module = { exports: {} };
  const require = createRequire(join(folder, FILE));
  if (!name) Object.defineProperty(require, "main", { value: module });
  const found = owner ?? name;
  // It comes first, so that the function is found even if the author's trial calls then throw.
  const lookUp = name ? `arguments[3](() => typeof ${found} === "undefined" ? exports.${found} : ${found});` : "";
  const text = readFileSync(FILE, "utf8")
    .replace(/^#!.*/, "")
    .replace(/^("use strict";|'use strict';)?/, (strict) => strict + lookUp);
  const run = compileFunction(text, ["module", "exports", "require"], { filename: FILE });
  try {
    run(module, module.exports, require, (finder) => {
      find = finder;
    });
  } catch (error) {
    if (!name || !hasTrials) throw error;
  }
}

function call(numbers) {
  const found = find();
  if (!owner) return found(...numbers);
  return (name in found ? found : new found())[name](...numbers);
}

function serve() {
  const line = Buffer.alloc(256);
  writeSync(2, "\n__MARK__\n");
  // One short line comes at a time. Reading it synchronously also keeps the file's own handlers of input from running.
  for (let length = readSync(3, line); length > 0; length = readSync(3, line)) {
    const value = call(line.toString("utf8", 0, length).split(" ").map(Number));
    writeSync(2, `\n__MARK__ ${inspect(value).slice(0, 200).replaceAll("\n", " ")}\n`);
  }
}

process.on("uncaughtException", fail);
if (name) {
  // Printing is slow, and a stream on standard error would make the replies' descriptor non-blocking.
  for (const method of Object.keys(console)) console[method] = () => {};
}
load();
if (name) serve();
