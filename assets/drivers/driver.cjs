// Runs a learner's JavaScript file on the cases. docs/architecture.md has the protocol.
"use strict";
const fs = require("fs");
const vm = require("vm");
const { basename, dirname } = require("path");
const { createRequire } = require("module");
const { inspect } = require("util");

const [puzzle, name, path] = process.argv.slice(2);
const exit = process.exit.bind(process);

// Node may queue what it writes to a pipe, and the order of prints and replies matters.
function write(text) {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(fs.writeSync(1, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") exit(1);
    }
  }
  return true;
}

function reply(kind, text = "") {
  write(`\x1erayboard:${kind} ${text.replace(/\n/g, "\x1f")}\n`);
}

function describe(error) {
  const line = parseInt(String(error?.stack).split(`${path}:`)[1]);
  return String(error) + (line ? ` (${basename(path)}:${line})` : "");
}

// A module's syntax, turned into a script's on the same lines.
function asScript(source) {
  const names = (list) => list.replace(/\*\s*as\s+/, "").replace(/\sas\s/g, ": ").replace(/^(\w+)\s*,\s*\{/, "{ default: $1,");
  const blank = (text) => text.replace(/[^\n]/g, "");
  return source
    .replace(/^\uFEFF/, "")
    .replace(/^import\s+([^;'"]+?)\s+from\s+(['"].+?['"])/gm, (_, list, from) => `var ${names(list)} = require(${from})`)
    .replace(/^import\s+['"].*|^export\s*\{[^}]*\}/gm, blank)
    .replace(/\bimport\.meta\b/g, "({})")
    .replace(/^export\s+(default\s+)?(?=function\s+\w|class\s+\w|const|let|var)/gm, "")
    .replace(/^export\s+default\s/gm, "module.exports = ");
}

// Runs the file as a script, so that what it has defined outlasts a failure of its own tests.
function load() {
  const script = new vm.Script(asScript(fs.readFileSync(path, "utf8")), { filename: path });
  const nothing = new Proxy(function () {}, { get: () => nothing, apply: () => nothing });
  const requireBeside = createRequire(path);
  const require = (id) => {
    try {
      return /^(node:)?test$/.test(id) ? nothing : requireBeside(id);
    } catch {
      return nothing;
    }
  };
  const module = { exports: {} };
  require.main = {};
  Object.assign(globalThis, { require, module, exports: module.exports, __filename: path, __dirname: dirname(path) });
  Object.assign(globalThis, { describe: nothing, it: nothing, test: nothing, expect: nothing });
  process.exit = (status) => {
    throw new Error(`process.exit(${status ?? ""}) was called`);
  };
  try {
    script.runInThisContext({ timeout: 1000 });
  } catch (error) {
    return error;
  }
}

// Something that gives the function afresh for each case.
function find() {
  const peek = (expression) => {
    try {
      return vm.runInThisContext(expression);
    } catch {}
  };
  const Solution = peek("Solution");
  if (peek(`Solution.prototype.${name}`) ?? peek(`new Solution().${name}`)) {
    return (...values) => new Solution()[name](...values);
  }
  const places = [name, `Solution.${name}.bind(Solution)`, `module.exports.${name}`, "module.exports"];
  return places.map(peek).find((found) => typeof found === "function");
}

function argumentsOf(text) {
  if (puzzle === "rook") return [text.match(/.{8}/g).map((row) => [...row])];
  if (puzzle === "duel") return text.match(/../g);
  const [king, ...queens] = text.match(/../g).map((pair) => [...pair].map(Number));
  return [queens, king];
}

function encode(value) {
  const isOdd = value instanceof Set || value instanceof Map || value instanceof Promise || Number.isNaN(value);
  try {
    return JSON.stringify(isOdd ? inspect(value) : value) ?? "null";
  } catch {
    return JSON.stringify(inspect(value));
  }
}

function main() {
  process.stdout.write = process.stderr.write = write;
  const cases = fs.readFileSync("cases.txt", "utf8").trim().split("\n");
  let solve;
  try {
    const failure = load();
    solve = find();
    if (!solve) throw failure ?? `the file mentions ${name}, but does not define it`;
  } catch (error) {
    return reply("fatal", describe(error));
  }
  reply("ready");
  for (const text of cases) {
    try {
      reply("answer", encode(solve(...argumentsOf(text))));
    } catch (error) {
      return reply("error", describe(error));
    }
  }
}

main();
exit(0);
