// One maze: set the program up, take the steps, and reply.
"use strict";

const { Clock } = require("./clock.js");
const { Loader } = require("./loader.js");
const { Steps } = require("./steps.js");
const { DONE, Input, installStreams, reply, write } = require("./streams.js");
const { exported } = require("./values.js");
const { Frame } = require("./watch.js");

/** @typedef {Record<string, import("./loader.js").Module>} Modules */

const exit = process.exit.bind(process);
const TIMERS_IN_SET_UP = 1000; // an animation may never end
const INTERRUPTED = Symbol("interrupted"); // thrown to end the statement that is running

class Job {
  /**
   * @param {Modules} modules
   * @param {import("./steps.js").Order} order
   */
  constructor(modules, order) {
    this.order = order;
    /** @type {Set<string>} */
    this.lost = new Set();
    this.hasFailed = false;
    /** @type {InstanceType<typeof Steps> | null} */
    this.steps = null;
    this.input = new Input(order.input);
    this.hooks = this.makeHooks();
    this.loader = new Loader(modules, this.hooks, order.entry ? order.script : null, order.record);
    let ticks = 0;
    this.clock = new Clock(() => ++ticks > TIMERS_IN_SET_UP && this.takeOver(false, []));
  }

  /** @returns {import("./loader.js").Hooks} */
  makeHooks() {
    return {
      isSettingUp: true,
      lose: (names) => this.lose(names),
      attempt: (name, make) => {
        try {
          return make();
        } catch {
          return this.lose([name]);
        }
      },
      arrive: (own, isAsync) => {
        if (this.order.entry) this.takeOver(true, own);
        if (isAsync) return new Promise(() => {});
        throw INTERRUPTED;
      },
    };
  }

  /** @param {string[]} names */
  lose(names) {
    this.hasFailed = true;
    for (const name of names) this.lost.add(name);
  }

  run() {
    installStreams(this.input, false);
    this.clock.install();
    process.exit = () => {
      if (this.steps) this.finish({ error: "exit" });
      throw INTERRUPTED;
    };
    process.on("uncaughtException", (error) => this.onError(error));
    process.on("unhandledRejection", (error) => this.onError(error));
    process.on("beforeExit", () => this.onIdle());
    try {
      for (const file of this.order.homes) this.loader.load(file); // a module may take a while
      this.loader.load(this.order.entry ? this.order.script : this.order.file);
    } catch (error) {
      this.onError(error);
    }
  }

  /** @param {unknown} error */
  onError(error) {
    if (!this.steps) this.lose([]);
    else if (error !== INTERRUPTED) this.finish(this.loader.describe(error));
  }

  onIdle() {
    if (this.steps) this.onError(new Error("the promise that it returned was never settled"));
    setImmediate(() => this.takeOver(this.order.entry && !this.hasFailed, []));
  }

  /**
   * @param {boolean} arrived
   * @param {unknown[]} own
   */
  takeOver(arrived, own) {
    if (this.steps) return;
    let scope;
    try {
      scope = this.loader.load(this.order.file).hooks.scope;
    } catch (error) {
      reply({});
      return this.finish(this.loader.describe(error));
    }
    this.hooks.isSettingUp = false;
    this.steps = new Steps(this.order, scope, own);
    const grid = this.steps.ownGrid;
    write(1, "\0mazetool\0");
    reply({
      arrived,
      asked: this.input.isBlank && (this.input.at > 0 || this.input.opened !== null),
      lost: [...this.lost],
      own: grid ? [grid.length, grid[0].length] : null,
    });
    this.input.rewind();
    this.clock.waiting.clear();
    Frame.reset();
    this.advance(this.steps.take());
  }

  /**
   * Waits only for a promise, as the rest of the script would run meanwhile.
   * @param {Generator<any, unknown, any>} steps
   * @param {unknown} [value] of the step before
   */
  advance(steps, value) {
    try {
      const next = steps.next(value);
      if (next.done) this.finish({ value: exported(next.value) });
      else if (!(next.value instanceof Promise)) this.advance(steps, next.value);
      else next.value.then((kept) => this.advance(steps, kept), this.onError.bind(this));
    } catch (error) {
      this.onError(error);
    }
  }

  /** @param {object} result */
  finish(result) {
    const depth = this.loader.depth();
    reply({ ...result, values: this.steps?.values().map(exported), depth });
    process.removeAllListeners("exit");
    exit(DONE);
  }
}

/**
 * Runs the file as `node FILE` would.
 * @param {{modules: Modules, program: string, watched?: string}} work
 */
function runProgram({ modules, program: file, watched }) {
  const loader = new Loader(modules, { isSettingUp: false }, file, Boolean(watched));
  const fail = (/** @type {unknown} */ error) => {
    reply(loader.describe(error));
    exit(1);
  };
  installStreams(new Input(0), true);
  new Clock(() => {}).install();
  process.on("uncaughtException", fail).on("unhandledRejection", fail);
  if (watched) process.on("exit", () => reply({ depth: loader.depth() }));
  loader.load(file);
}

module.exports = { Job, runProgram };
