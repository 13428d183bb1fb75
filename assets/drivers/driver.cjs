// Runs a learner's JavaScript, or what tsc made of their TypeScript, on the cases.
// docs/architecture.md has the protocol. Node loads the file, as if it lay in its own place.
"use strict";
const fs = require("fs");
const vm = require("vm");
const Module = require("module");
const { dirname, join } = require("path");
const { pathToFileURL } = require("url");
const { inspect } = require("util");

const [ARGUMENTS, OWNER, FUNCTION] = ["@ARGUMENTS@", "@OWNER@", "@FUNCTION@"];
const { RAYBOARD_SCRATCH: SCRATCH, RAYBOARD_MARK: MARK } = process.env;
const [ORIGINAL, MAY_IMPORT] = [fs.realpathSync(process.argv[2]), process.argv[3] !== __dirname];
const [COPY, DRAFT, URL] = [join(__dirname, "solution.js"), join(SCRATCH, "solution.mjs"), pathToFileURL(ORIGINAL).href];
const MAP = fs.existsSync(`${COPY}.map`) && new Module.SourceMap(JSON.parse(fs.readFileSync(`${COPY}.map`, "utf8")));
const [LOADING_SECONDS, IDLE_SECONDS] = [5, 10];
const MOST_FAILED_STATEMENTS = 20;
const FAR_OFF_BOARD = -100;
// tsc ends every file that has no import or export with an empty one.
const SOURCE = fs.readFileSync(COPY, "utf8").replace(/^#!/, "//").replace(/^export {};$/m, "");
const STRICT = /^\s*["']use strict["']/.test(SOURCE.replace(/\/\/.*|\/\*[^]*?\*\//g, "")) ? '"use strict";' : "";
// It goes before the first line, and lets us look into the file's scope.
const PEEK = `${STRICT}globalThis.rayboardPeek = (code) => eval(code);`;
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
  const parts = String(error?.stack).split(URL).join(ORIGINAL).split(ORIGINAL).slice(1);
  const matches = parts.map((rest) => rest.match(/^(?:\?\d+)?:(\d+):?(\d*)/)).filter(Boolean);
  return matches.map(([, line, column]) => ({ line: Number(line), column: Math.max(column - (line === "1" ? PEEK.length : 0), 1) }));
}

function placeAt(source, at) {
  const before = source.slice(0, at).split("\n");
  return { line: before.length, column: before[before.length - 1].length + 1 };
}

// The line in the user's own file.
const lineOf = ({ line, column }) => (MAP ? MAP.findEntry(line - 1, column - 1).originalLine + 1 : line);

// Replies with an error, after its code if it has one.
function tell(kind, error) {
  if (typeof error?.code === "string") reply("code", error.code);
  const place = places(error)[0] ?? error?.place;
  const message = String(error).split(/\nRequire stack:| imported from /)[0];
  reply(kind, place ? `${message} (solution.${MAP ? "ts" : "js"}:${lineOf(place)})${quoted(error)}` : message);
}

// A syntax error's line, with a caret under its place.
function quoted(error) {
  const [, line = "", marks = ""] = String(error.stack).split("\n");
  const column = marks.indexOf("^") - line.search(/\S/);
  return /^\s*\^+$/.test(marks) && column >= 0 && !line.includes(PEEK) ? `\n    ${line.trim()}\n    ${" ".repeat(column)}^` : "";
}

function syntaxError(source, asModule) {
  try {
    asModule ? new vm.SourceTextModule(source) : vm.compileFunction(source, ["exports", "require", "module"], { filename: ORIGINAL });
  } catch (error) {
    return error;
  }
}

const asScript = syntaxError(SOURCE, false);
const isModule = /\.m[jt]s$/i.test(ORIGINAL) || (asScript && (!syntaxError(SOURCE, true) || /\b(import|export)\b/.test(asScript.message)));

// Throws the source's syntax error with its line, which Node gives for a module only as it checks a file.
function checkSyntax() {
  const error = syntaxError(SOURCE, isModule);
  if (error && isModule) {
    fs.writeFileSync(DRAFT, SOURCE);
    const report = String(require("child_process").spawnSync(process.execPath, ["--check", DRAFT]).stderr);
    error.stack = ORIGINAL + report.split("solution.mjs")[1];
  }
  if (error) throw error;
}

// Where each top-level statement starts and ends. Before and after such a place, the text compiles.
function statements(source) {
  // A part of a module may export a name that another part defines.
  const compiles = (part) => /^$|^Export .* not defined/.test(syntaxError(part, isModule)?.message ?? "");
  const cuts = [...source.matchAll(/[;}\n]|$/g)].map((match) => match.index + 1);
  const ends = cuts.filter((cut) => compiles(source.slice(0, cut)) && compiles(source.slice(cut)));
  return ends.map((end, index) => ({ start: ends[index - 1] ?? 0, end }));
}

const without = (source, { start, end }) => source.slice(0, start) + source.slice(start, end).replace(/[^\n]/g, " ") + source.slice(end);

// They give Node our text for the solution's file. An older Node runs them on a thread of their own.
function hooks(fs, own, draft, mayImport) {
  const isOwn = (url) => url?.split("?")[0] === own;
  const refuse = (name) => {
    if (!mayImport && name.startsWith(".")) throw Object.assign(new Error(`it tried to import ${name}, which lies among other hand-ins`), { code: "IMPORTING" });
  };
  const resolve = (name, context, next) => (isOwn(context.parentURL) && refuse(name)) || next(name, context);
  const load = (url, context, next) => (isOwn(url) ? { format: "module", source: fs.readFileSync(draft), shortCircuit: true } : next(url, context));
  return { refuse, resolve, load };
}
const own = hooks(fs, URL, DRAFT, MAY_IMPORT);

function addHooks() {
  if (Module.registerHooks) return Module.registerHooks(own);
  if (!Module.register) throw `a file with import or export needs Node 18.19 or later, and this is ${process.version}`;
  const code = `import fs from "fs"; export const { resolve, load } = (${hooks})(fs, ...${JSON.stringify([URL, DRAFT, MAY_IMPORT])});`;
  Module.register(`data:text/javascript,${encodeURIComponent(code)}`);
}

// Runs the source, and gives what it throws. Node keeps a module by its address, so each later one has another.
let modules = 0;
async function errorOf(source) {
  const module = Object.assign(new Module(ORIGINAL), { filename: ORIGINAL, paths: Module._nodeModulePaths(dirname(ORIGINAL)) });
  module.require = (name) => own.refuse(name) ?? Module.prototype.require.call(module, name);
  try {
    if (isModule) {
      // TypeScript is told that these exist.
      if (MAP) Object.assign(globalThis, { module, require: Module.createRequire(ORIGINAL) });
      fs.writeFileSync(DRAFT, PEEK + source);
      const stuck = new Promise((_, fail) => process.once("beforeExit", () => setImmediate(fail, new Error("an await never gets its value"))));
      globalThis.rayboardDefault = (await Promise.race([import(modules++ ? `${URL}?${modules}` : URL), stuck])).default;
    } else {
      globalThis.rayboardRun = () => module._compile(PEEK + source, ORIGINAL);
      vm.runInThisContext("rayboardRun()", { timeout: 1000 * LOADING_SECONDS, displayErrors: false });
    }
  } catch (error) {
    return error instanceof Object ? error : new Error(error);
  }
}

// The statement that has failed. An import or an await leaves no place on the stack, so those are let in one by one.
async function statementOf(error, source) {
  const [all, place] = [statements(source), places(error).pop()];
  if (place) {
    const at = source.split("\n").slice(0, place.line - 1).reduce((sum, text) => sum + text.length + 1, place.column - 1);
    return all.find(({ end }) => at < end);
  }
  const suspects = all.filter(({ start, end }) => syntaxError(source.slice(start, end).replace(/^\s*export( default)?/, ""), false));
  for (let count = 0; isModule && count <= suspects.length; count++) {
    const again = await errorOf(suspects.slice(count).reduce(without, source));
    if (again && places(again).length === 0) return suspects[count - 1];
  }
}

// Runs the file, and again without each statement that fails.
async function load() {
  checkSyntax();
  if (isModule) addHooks();
  for (let source = SOURCE, error, failures = 0; failures++ < MOST_FAILED_STATEMENTS && (error = await errorOf(source)); ) {
    const statement = await statementOf(error, source);
    if (statement) error.place = placeAt(source, statement.start + source.slice(statement.start).search(/\S/));
    if (!error.isCleanExit) tell("warning", error);
    if (!statement) return;
    // An earlier function of that name must not run in place of one that did not load.
    if (assignsIt(source.slice(statement.start, statement.end))) throw error;
    source = without(source, statement);
  }
}

// Whether a statement assigns to the function. Node is asked: in a module, nothing may assign to `eval`.
const assignsIt = (statement) => syntaxError(statement.split(FUNCTION).join("eval"), true) && !syntaxError(statement, true);

function peek(expression) {
  try {
    return globalThis.rayboardPeek(expression);
  } catch {}
}

// The function as it is defined, and a way to call it.
function find() {
  const isFunction = (found) => typeof found === "function";
  // `Solution` is what is called, also where it only inherits the method.
  const name = peek(`Solution.prototype.${FUNCTION}`) ? "Solution" : OWNER;
  const exported = isModule ? "rayboardDefault" : "module.exports";
  const Owner = OWNER ? peek(name) ?? peek(`${exported}.${name}`) : undefined;
  const method = Owner && (Owner.prototype?.[FUNCTION] ?? peek(`new ${name}().${FUNCTION}`));
  if (isFunction(method)) return [method, (...values) => new Owner()[FUNCTION](...values)];
  const found = (Owner ? [Owner[FUNCTION]] : [FUNCTION, `${exported}.${FUNCTION}`, exported].map(peek)).find(isFunction);
  if (!found) throw `the file mentions ${FUNCTION}, but does not define it`;
  return [found, found.bind(Owner)];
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

async function main() {
  process.stdout.write = process.stderr.write = write;
  process.exit = (status) => {
    throw Object.assign(new Error(`process.exit(${status ?? ""}) was called`), { isCleanExit: !status });
  };
  // Deep enough to reach the top-level statement from inside `require`.
  Error.stackTraceLimit = 100;
  process.on("uncaughtException", (error) => tell("warning", error));
  reply("started");
  let found, solve;
  try {
    await load();
    [found, solve] = find();
    const at = SOURCE.lastIndexOf(String(found));
    reply("ready", at < 0 ? "" : String(lineOf(placeAt(SOURCE, at))));
  } catch (error) {
    return tell("fatal", error);
  }
  // A walk that has gone far past column 0 then throws, as one does past row 0, and so ends.
  if (process.argv.includes("--guard-runaways")) Object.defineProperty(Array.prototype, FAR_OFF_BOARD, { get: () => undefined[FAR_OFF_BOARD] });
  for (const text of cases()) {
    try {
      reply("answer", encode(solve(...argumentsOf(text))));
    } catch (error) {
      tell(error instanceof ReferenceError ? "unknown" : "error", error);
    }
  }
}

main().then(() => exit(0));
