#!/usr/bin/env node
// Start-up is nearly all compiling, so the build keeps V8's compiled code beside the program.
// Another version of Node rejects it, and compiles as usual.
const { readFileSync } = require("node:fs");
const { Script } = require("node:vm");

const filename = `${__dirname}${require("node:path").sep}main.cjs`;
const script = new Script(`(function (exports, require, module, __dirname) {${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData: readFileSync(`${filename}.cache`),
});
// The commands that load on demand share its code, and must find it loaded.
const main = { id: filename, filename, loaded: true, exports: {} };
require.cache[filename] = main;
module.exports = script;
script.runInThisContext()(main.exports, require, main, __dirname);
