// The steps of a call, taken among the variables of the learner's file.
"use strict";

const { Failure } = require("./loader.js");
const { argument, isGrid } = require("./values.js");

/**
 * @typedef {object} Step
 * @property {"new" | "reuse" | "make" | "static" | "set" | "call" | "field"} kind
 * @property {string} name
 * @property {string} [code] an expression for the class or the plain function
 * @property {string} [holder] one for what has the method, unless that is the object held
 * @property {(number | null)[]} values
 * @property {number[]} items
 * @property {number | null} into
 *
 * @typedef {object} Order
 * @property {unknown[]} values
 * @property {Step[]} steps
 * @property {boolean} entry
 * @property {boolean} record
 * @property {string | null} input
 * @property {string} file
 * @property {string} script
 * @property {string[]} homes the files whose classes `make` needs
 */

class Steps {
  /**
   * @param {Order} order
   * @param {import("./loader.js").Scope} scope
   * @param {unknown[]} own `this` and the grid of the program's own call
   */
  constructor(order, scope, [held, grid]) {
    this.order = order;
    this.scope = scope;
    this.ownGrid = isGrid(grid) ? grid : null;
    /** @type {any[]} */
    this.made = order.values.map(() => null);
    this.objects = new Map(); // by slot
    /** @type {any} */
    this.held = order.steps.some(({ kind }) => kind === "reuse") ? held : undefined;
  }

  /**
   * Yields each step's value, and is given it back once any promise is kept.
   * @returns {Generator<any, unknown, any>}
   */
  *take() {
    let value;
    for (const step of this.order.steps) {
      value = yield this.takeOne(step);
      for (const item of step.items) value = value?.[item];
    }
    return value;
  }

  /** @param {Step} step */
  takeOne({ kind, name, code = "", holder = "", values, into }) {
    if (kind === "static") return (this.held = this.named(holder));
    if (kind === "field") return (this.placesOf(name)[0] ?? (() => this.named(name)))();
    if (kind === "reuse" && this.held instanceof this.named(code)) return null;
    const given = values.map((slot) => this.value(slot));
    const make = () => new (this.named(code))(...given);
    if (kind === "new") return (this.held = make());
    if (kind === "reuse") return (this.held = unmadeUnless(make));
    if (kind === "make") return this.objects.set(into, unmadeUnless(make));
    if (kind === "set") return this.set(name, given[0]);
    if (code) return this.named(code)(...given);
    const owner = holder ? this.named(holder) : this.held;
    return (name.startsWith("#") ? this.placesOf(name)[0]() : owner[name]).apply(owner, given);
  }

  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    const places = this.placesOf(name);
    for (const place of places) unmadeUnless(() => place(value));
    if (!places.length) for (const owner of [globalThis, this.held ?? {}]) owner[name] = value;
  }

  /** The arguments as they are now. One that was set may have been replaced by a marked copy. */
  values() {
    for (const { name, values } of this.order.steps.filter(({ kind }) => kind === "set")) {
      this.made[Number(values[0])] &&= this.placesOf(name)[0]?.() ?? this.value(values[0]);
    }
    return this.made;
  }

  /**
   * Each field or variable of this name, as a function that sets it or, given nothing, reads it.
   * @param {string} name
   * @returns {((value?: unknown) => any)[]}
   */
  placesOf(name) {
    const bare = name.replace("#", "");
    /** @type {((value?: unknown) => any)[]} */
    const places = [];
    /** @type {(scope: import("./loader.js").Scope, code: string) => (value?: unknown) => any} */
    const within = (scope, code) => (value) =>
      scope(value === undefined ? code : `${code} = $value`, value);
    for (const owner of this.held ? [this.held, this.held.constructor] : []) {
      places.push(within((code, value) => owner.$mazetool(code, value), `this.#${bare}`));
      if (!(bare in owner)) continue;
      places.push((value) => (value === undefined ? owner[bare] : (owner[bare] = value)));
    }
    return [...places, within(this.scope, bare)].filter(exists);
  }

  /** @param {string} code */
  named(code) {
    return unmadeUnless(() => {
      const found = this.scope(code);
      if (found === undefined) throw new ReferenceError(`${code} was never given a value`);
      return found;
    });
  }

  /** @param {number | null} slot */
  value(slot) {
    if (slot === null) return 0;
    if (this.objects.has(slot)) return this.objects.get(slot);
    if (this.made[slot] === null) {
      let value = argument(this.order.values[slot]);
      if (slot === 0 && this.ownGrid && Object.isExtensible(this.ownGrid)) {
        value = Object.assign(this.ownGrid, value, { length: value.length }); // others point at it
      }
      this.made[slot] = value;
    }
    return this.made[slot];
  }
}

/** @param {() => unknown} read */
function exists(read) {
  try {
    read();
    return true;
  } catch {
    return false;
  }
}

/** @param {() => any} make */
function unmadeUnless(make) {
  try {
    return make();
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { name, message } = Object(error);
    throw new Failure({ error: "unmade", name, text: message });
  }
}

module.exports = { Steps };
