// Loads a submission's files, as modules.py prepared them, and says what went wrong in them.
"use strict";

const { isBuiltin } = require("node:module");
const { posix, resolve } = require("node:path");
const vm = require("node:vm");
const { Frame } = require("./watch.js");

/**
 * @typedef {object} Module
 * @property {string} plain
 * @property {string | null} hooked
 * @property {string | null} watched
 * @property {boolean} isModule
 * @property {[string, string, string][]} imports from where, its name there, its name here
 * @property {[string, string][]} exports its name outside, its name here
 *
 * @typedef {object} Hooks what rewritten code knows as `$mazetool`
 * @property {boolean} isSettingUp
 * @property {(own: unknown[], isAsync?: boolean) => unknown} [arrive]
 * @property {(names: string[]) => void} [lose]
 * @property {(name: string, make: () => unknown) => unknown} [attempt]
 *
 * @typedef {(code: string, value?: unknown) => any} Scope evaluates code among a file's variables
 * @typedef {{exports: any, hooks: {scope: Scope}, pending?: Promise<unknown>}} Loaded
 */

const ENDINGS = ["", ".js", ".mjs", ".cjs", "/index.js"];
const MOST_USES_IN_SET_UP = 10_000; // a menu may ask a missing library for input for ever
const BROWSER = /^(document|window|alert|prompt|confirm|requestAnimationFrame) is not defined/;

/** A failure that is already in the form of a reply. */
class Failure extends Error {
  /** @param {object} told */
  constructor(told) {
    super();
    this.told = told;
  }
}

class Loader {
  /**
   * @param {Record<string, Module>} modules
   * @param {Hooks} hooks
   * @param {string | null} main the file that is run as a script
   * @param {boolean} record whether to watch the run
   */
  constructor(modules, hooks, main, record) {
    this.isWatching = record && Object.values(modules).every(({ watched }) => watched);
    this.modules = modules;
    this.hooks = hooks;
    this.main = main;
    /** @type {Map<string | null, Loaded>} */
    this.loaded = new Map();
    process.argv = [process.execPath, main ?? ""];
  }

  /**
   * @param {string} file
   * @returns {Loaded}
   */
  load(file) {
    const known = this.loaded.get(file);
    if (known) return known;
    const { plain, hooked, watched, isModule, exports } = this.modules[file];
    const checked = this.compile(file, plain); // hooks could hide a syntax error
    const code = this.isWatching ? watched : hooked;
    const wrapper = code ? this.compile(file, code) : checked;
    const need = (/** @type {string} */ name) => this.find(name, file);
    const hooks = Object.assign(Object.create(this.hooks), {
      Frame,
      from: (/** @type {string} */ path, /** @type {string} */ name) =>
        this.load(posix.join(posix.dirname(file), path)).hooks.scope(name),
      import: async (/** @type {string} */ name) => namespace(need(name).exports),
      meta: { url: encodeURI(`file://${file}`), filename: file, main: file === this.main },
    });
    /** @type {Loaded} */
    const module = { exports: isModule ? { [Symbol.toStringTag]: "Module" } : {}, hooks };
    this.loaded.set(file, module);
    const own = (/** @type {string} */ name) => need(name).exports;
    Object.assign(own, { main: this.loaded.get(this.main) ?? {} });
    const imported = Object.create(null);
    const body = wrapper(hooks, imported, module, module.exports, own, file, ".");
    for (const [name, here] of exports) bind(module.exports, name, () => hooks.scope(here));
    if (isModule) module.pending = this.link(file, module, imported, body);
    else body.call(module.exports);
    return module;
  }

  depth() {
    return this.isWatching && this.loaded.size ? Frame.deepest : null;
  }

  /**
   * Runs an ES module once its imports are there.
   * @param {string} file
   * @param {Loaded} module
   * @param {object} imported
   * @param {() => Promise<void>} body
   */
  async link(file, module, imported, body) {
    for (const [source, name, here] of this.modules[file].imports) {
      const other = this.find(source, file);
      if (other.pending) await other.pending;
      const get = (/** @type {string} */ key) =>
        key === "default" || key === "*"
          ? { "*": namespace(other.exports), default: namespace(other.exports).default }[key]
          : other.exports[key];
      if (here === "*") {
        for (const key of Object.keys(other.exports)) {
          if (key !== "default" && !(key in module.exports)) bind(module.exports, key, get);
        }
      } else if (here) bind(imported, here, () => get(name));
    }
    await body();
  }

  /**
   * @param {string} file
   * @param {string} code
   */
  compile(file, code) {
    const start = this.modules[file].isModule ? "with ($imported) return async" : "return";
    const names = "$mazetool $imported module exports require __filename __dirname".split(" ");
    try {
      return vm.compileFunction(`${start} function () {${code}\n}`, names, { filename: file });
    } catch (caught) {
      const { message, stack = "" } = /** @type {Error} */ (caught);
      const line = Number(/:(\d+)\n/.exec(stack)?.[1]);
      const last = code.trimEnd().split("\n").length;
      throw new Failure({ error: "syntax", text: message, file, line: Math.min(line, last) });
    }
  }

  /**
   * @param {string} name
   * @param {string} from
   * @returns {{exports: any, pending?: Promise<unknown>}}
   */
  find(name, from) {
    if (isBuiltin(name)) return { exports: require(name) };
    const paths = ENDINGS.map((ending) => posix.join(posix.dirname(from), name + ending));
    const file = name.startsWith(".") && paths.find((path) => path in this.modules);
    try {
      if (file) return this.load(file);
      if (name.endsWith(".json")) return { exports: require(resolve(posix.basename(name))) };
      throw new Failure({ error: "library", name });
    } catch (error) {
      if (file && !(error instanceof Failure)) throw error;
      return { exports: this.standIn(error) };
    }
  }

  /**
   * For what could not be loaded. It fails only if it is put to use after the set-up.
   * @param {unknown} error
   * @returns {any}
   */
  standIn(error) {
    let uses = 0;
    const fail = () => {
      throw error;
    };
    const use = () => (this.hooks.isSettingUp && ++uses < MOST_USES_IN_SET_UP ? missing : fail());
    /** @type {any} */
    const missing = new Proxy(function () {}, {
      get: (_target, key) => {
        if (key === Symbol.toStringTag) return "Module";
        if (key === "then") return undefined;
        if (typeof key === "symbol") return fail();
        this.hooks.lose?.([key]); // it may be a constant, which is only ever compared
        return use();
      },
      apply: use,
      construct: use,
    });
    return missing;
  }

  /**
   * @param {any} error anything can be thrown
   * @returns {Record<string, unknown>}
   */
  describe(error) {
    if (error instanceof Failure) return { ...error.told };
    if (!(error instanceof Error)) return { error: "exception", name: "Error", text: `${error}` };
    const frames = [...String(error.stack).matchAll(/(?:at |\()(\/[^\n]*?):(\d+):\d+\)?$/gm)];
    const [, file, line] = frames.find((frame) => frame[1] in this.modules) ?? [];
    const told = { name: error.name, text: error.message, file, line: Number(line) };
    const absent = BROWSER.exec(error.message);
    if (absent) return { ...told, error: "library", name: `${absent[1]} (a browser's)` };
    const isOverflow = error instanceof RangeError && error.message.includes("call stack size");
    return { ...told, error: isOverflow ? "overflow" : "exception" };
  }
}

/** @type {(owner: object, name: string, get: (name: string) => unknown) => void} */
const bind = (owner, name, get) =>
  void Object.defineProperty(owner, name, { get: () => get(name), enumerable: true });

/** @type {(exports: any) => any} what `import * as` gives */
const namespace = (exports) =>
  exports?.[Symbol.toStringTag] === "Module"
    ? exports
    : Object.create(Object(exports), { default: { value: exports } });

module.exports = { Failure, Loader };
