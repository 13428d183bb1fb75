// Runs a learner's JavaScript, or what tsc made of their TypeScript, on the cases.
// docs/architecture.md has the protocol.
"use strict";
const fs = require("fs");
const vm = require("vm");
const { dirname, join } = require("path");
const { createRequire, SourceMap } = require("module");
const { pathToFileURL } = require("url");
const { inspect } = require("util");

const [ARGUMENTS, OWNER, FUNCTION] = ["@ARGUMENTS@", "@OWNER@", "@FUNCTION@"];
const [ORIGINAL, FOLDER] = process.argv.slice(2);
const COPY = join(__dirname, "solution.js");
const MAP = fs.existsSync(`${COPY}.map`) && new SourceMap(JSON.parse(fs.readFileSync(`${COPY}.map`, "utf8")));
const { RAYBOARD_SCRATCH: SCRATCH, RAYBOARD_MARK: MARK } = process.env;
const [LOADING_SECONDS, IDLE_SECONDS] = [5, 10];
const MOST_FAILED_STATEMENTS = 20;
const FAR_OFF_BOARD = -100;
const SOURCE = fs.readFileSync(COPY, "utf8").replace(/^#!/, "//");
const PEEK = "globalThis.rayboardPeek = (code) => eval(code);";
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
  write(`${MARK}${kind} ${text.replace(/\n/g, "\x1f")}\n`);
}

// The solution's places on an error's stack, from the innermost out.
function places(error) {
  const matches = String(error?.stack).split(`${COPY}:`).slice(1).map((rest) => rest.match(/^(\d+):?(\d*)/));
  return matches.filter(Boolean).map(([, line, column]) => ({ line: Number(line), column: Number(column) }));
}

// The line in the user's own file.
function lineOf({ line, column }) {
  return MAP ? MAP.findEntry(line - 1, Math.max(column - 1, 0)).originalLine + 1 : line;
}

function describe(error) {
  const [place] = places(error);
  const message = String(error).split("\nRequire stack:")[0];
  return place ? `${message} (solution.${MAP ? "ts" : "js"}:${lineOf(place)})${quoted(error)}` : message;
}

// A syntax error's line, with a caret under its place.
function quoted(error) {
  const [, line = "", marks = ""] = String(error.stack).split("\n");
  const column = marks.indexOf("^") - line.search(/\S/);
  return /^\s*\^+$/.test(marks) && column >= 0 ? `\n    ${line.trim()}\n    ${" ".repeat(column)}^` : "";
}

const blank = (text) => text.replace(/[^\n]/g, " ");

// A script may use `await` at its top level too, as an async function may.
const AsyncFunction = (async () => {}).constructor;

function syntaxError(source, asModule) {
  try {
    asModule ? new vm.SourceTextModule(source) : new AsyncFunction(source);
  } catch (error) {
    return error;
  }
}

const isModule = /\b(import|export)\b/.test(syntaxError(SOURCE, false)?.message);

// A part of a module may export a name that another part defines.
function compiles(source) {
  return !syntaxError(source, isModule) || (isModule && /^Export .* not defined/.test(syntaxError(source, true).message));
}

// Throws the source's syntax error with its line, which Node gives for a module only as it checks a file.
function throwSyntaxError(source) {
  if (!isModule) vm.compileFunction(source.replace(/\bawait\b/g, blank), [], { filename: COPY });
  const [error, path] = [syntaxError(source, isModule), join(SCRATCH, "solution.mjs")];
  fs.writeFileSync(path, source);
  const report = String(require("child_process").spawnSync(process.execPath, ["--check", path]).stderr);
  throw Object.assign(error, { stack: COPY + report.slice(report.indexOf("solution.mjs") + "solution.mjs".length) });
}

// Packages are found from the file's own place, and other files only in its own folder.
const [packages, files] = [ORIGINAL, join(FOLDER, "solution.js")].map((path) => createRequire(path));
const finder = (name) => (name.startsWith(".") ? files : packages);

// What Node imports for this name, as a module that the solution can be linked with.
async function imported(name) {
  const place = finder(name).resolve(name);
  const values = place.endsWith(".json") ? { default: files(place) } : await import(place === name && !fs.existsSync(place) ? name : pathToFileURL(place));
  const module = new vm.SyntheticModule(Object.keys(values), () => Object.entries(values).forEach((entry) => module.setExport(...entry)));
  await module.link(() => {});
  await module.evaluate();
  return module;
}

// An import that fails has no place of its own, so it gets that of the name in its statement.
function atImport(error, name, source) {
  const at = [`"${name}"`, `'${name}'`].map((quoted) => source.indexOf(quoted)).find((at) => at >= 0);
  if (at === undefined) return error;
  const { line, column } = placeAt(source, at);
  return Object.assign(error, { stack: `${error.stack}\n${COPY}:${line}:${column}` });
}

function placeAt(source, at) {
  const before = source.slice(0, at).split("\n");
  return { line: before.length, column: before[before.length - 1].length + 1 };
}

// The source with the top-level statement at this place blanked out. A statement ends where
// both the text before and the text after compile.
function withoutStatement(source, { line, column }) {
  const at = source.split("\n").slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  const cuts = [...source.matchAll(/[;}\n]/g)].map((match) => match.index + 1);
  const isBetweenStatements = (cut) => compiles(source.slice(0, cut)) && compiles(source.slice(cut));
  const start = cuts.filter((cut) => cut <= at).reverse().find(isBetweenStatements) ?? 0;
  const end = cuts.filter((cut) => cut > at).find(isBetweenStatements) ?? source.length;
  return source.slice(0, start) + blank(source.slice(start, end)) + source.slice(end);
}

// Runs the source in a scope of its own, and leaves `rayboardPeek` behind to look into that.
async function evaluate(source) {
  const module = { exports: {} };
  const require = Object.assign((name) => finder(name)(name), packages, { main: {} });
  Object.assign(globalThis, { require, module, exports: module.exports, __filename: ORIGINAL, __dirname: dirname(ORIGINAL) });
  const options = { filename: COPY, identifier: COPY, lineOffset: -1, importModuleDynamically: imported };
  const limit = { timeout: 1000 * LOADING_SECONDS, displayErrors: false };
  if (!isModule) {
    const mode = source.replace(/\/\/.*|\/\*[^]*?\*\//g, "").match(/^\s*["']use strict["']/) ? '"use strict";' : "";
    return new vm.Script(`(async function () { ${mode} ${PEEK}\n${source}\n}).call(globalThis)`, options).runInThisContext(limit);
  }
  const about = { url: pathToFileURL(ORIGINAL).href, filename: ORIGINAL, dirname: dirname(ORIGINAL) };
  const whole = new vm.SourceTextModule(`${PEEK}\n${source}`, { ...options, initializeImportMeta: (meta) => Object.assign(meta, about) });
  try {
    await whole.link((name) => imported(name).catch((error) => Promise.reject(atImport(error, name, source))));
    await whole.evaluate(limit);
  } catch (error) {
    throw atImport(error, String(error).match(/requested module '(.*?)'/)?.[1], source);
  }
  module.exports = whole.namespace.default ?? module.exports;
}

// Runs the file, and again without each statement that fails. Returns the source that ran last.
async function load() {
  let source = SOURCE;
  if (syntaxError(source, isModule)) throwSyntaxError(source);
  const assignments = (text) => text.match(new RegExp(`\\b${FUNCTION}\\s*=[^=]`, "g"))?.length;
  for (let failures = 1; ; failures++) {
    try {
      await evaluate(source);
      return source;
    } catch (error) {
      if (!error?.isCleanExit) reply("warning", describe(error));
      const outermost = places(error).filter(({ line }) => line <= source.split("\n").length).pop();
      const rest = outermost ? withoutStatement(source, outermost) : source;
      // An earlier function of that name must not run in place of one that did not load.
      if (assignments(rest) !== assignments(source)) throw error;
      if (rest === source || failures === MOST_FAILED_STATEMENTS) return source;
      source = rest;
    }
  }
}

// The function as it is defined, and a way to call it.
function find() {
  const peek = (expression) => {
    try {
      return globalThis.rayboardPeek(expression);
    } catch {}
  };
  const isFunction = (found) => typeof found === "function";
  // `Solution` is what is called, also where it only inherits the method.
  const name = peek(`Solution.prototype.${FUNCTION}`) ? "Solution" : OWNER;
  const Owner = OWNER ? peek(name) ?? peek(`module.exports.${name}`) : undefined;
  const method = Owner && (Owner.prototype?.[FUNCTION] ?? peek(`new ${name}().${FUNCTION}`));
  if (isFunction(method)) return [method, (...values) => new Owner()[FUNCTION](...values)];
  const found = (Owner ? [Owner[FUNCTION]] : [FUNCTION, `module.exports.${FUNCTION}`, "module.exports"].map(peek)).find(isFunction);
  if (!found) throw `the file mentions ${FUNCTION}, but does not define it`;
  return [found, found.bind(Owner)];
}

// The line on which a function's text starts, if it is in the source.
function definitionLine(source, found) {
  const at = source.lastIndexOf(String(found));
  return at < 0 ? "" : String(lineOf(placeAt(source, at)));
}

function argumentsOf(text) {
  if (ARGUMENTS === "grid") return [text.match(/.{8}/g).map((row) => [...row])];
  if (ARGUMENTS === "squares") return text.match(/../g);
  const [king, ...queens] = text.match(/../g).map((pair) => [...pair].map(Number));
  return [queens, king];
}

// Whether JSON shows the value as the site's strict comparison sees it. A String object is no string.
function isPlain(value) {
  return Array.isArray(value) ? value.every(isPlain) : typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

function encode(value) {
  try {
    if (value === undefined || value === null || isPlain(value)) return JSON.stringify(value ?? null);
  } catch {} // A list that holds itself.
  return JSON.stringify(inspect(value));
}

// Every case of every batch. Gives up if rayboard has gone.
function* cases() {
  const pause = new Int32Array(new SharedArrayBuffer(4));
  for (let number = 0; ; number++) {
    const [path, end] = [join(SCRATCH, `cases-${number}.txt`), Date.now() + 1000 * IDLE_SECONDS];
    while (!fs.existsSync(path)) {
      if (Date.now() > end) return;
      Atomics.wait(pause, 0, 0, 1);
    }
    yield* fs.readFileSync(path, "utf8").match(/.+/g) ?? [];
  }
}

// A walk that has gone far past column 0 throws, as one does past row 0, and so ends.
function guardRunaways() {
  Object.defineProperty(Array.prototype, FAR_OFF_BOARD, { get: () => undefined[FAR_OFF_BOARD] });
}

async function main() {
  process.stdout.write = process.stderr.write = write;
  process.exit = (status) => {
    throw Object.assign(new Error(`process.exit(${status ?? ""}) was called`), { isCleanExit: !status });
  };
  // Deep enough to reach the top-level statement from inside `require`.
  Error.stackTraceLimit = 100;
  process.on("uncaughtException", (error) => reply("warning", describe(error)));
  reply("started");
  let found, solve;
  try {
    const source = await load();
    [found, solve] = find();
    reply("ready", definitionLine(source, found));
  } catch (error) {
    return reply("fatal", describe(error));
  }
  if (process.argv.includes("--guard-runaways")) guardRunaways();
  for (const text of cases()) {
    try {
      reply("answer", encode(solve(...argumentsOf(text))));
    } catch (error) {
      reply(error instanceof ReferenceError ? "unknown" : "error", describe(error));
    }
  }
}

main().then(() => exit(0));
