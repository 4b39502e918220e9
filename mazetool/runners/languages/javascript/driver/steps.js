// The steps of a call, taken among the variables of the learner's file.
"use strict";

const { Failure } = require("./loader.js");
const { argument, isGrid } = require("./values.js");

/**
 * @typedef {object} Step
 * @property {"new" | "call" | "field"} kind
 * @property {string} holder an expression for the object that has it, or "" for a variable
 * @property {string} key
 * @property {boolean} [constructs] it is a function that is meant for `new`
 * @property {number[]} values
 * @property {number[]} items
 *
 * @typedef {object} Order
 * @property {unknown[]} values
 * @property {Step[]} steps
 * @property {[string, number][]} set
 * @property {boolean} entry
 * @property {string | null} input
 * @property {string} file
 * @property {string} script
 */

const GRID_NAME = /^(grid|maze|map|board|matrix|mat|m|arr|array|graph|labyrinth|field|data)$/i;

class Steps {
  /**
   * @param {Order} order
   * @param {import("./loader.js").Scope} scope
   * @param {unknown[]} own `this` and the arguments of the program's own call
   */
  constructor(order, scope, own) {
    this.order = order;
    this.scope = scope;
    this.own = own;
    this.ownGrid = own.find(isGrid);
    /** @type {any[]} */
    this.made = order.values.map(() => null);
    /** @type {any} */
    this.instance = undefined;
    this.isFilled = false;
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
  takeOne({ kind, holder, key, constructs, values }) {
    if (kind === "field") return (this.placesOf(key)[0] ?? (() => this.named(key)))();
    const given = values.map((index) => this.value(index));
    if (kind === "new" || constructs) return (this.instance = new (this.named(key))(...given));
    if (holder) this.instance = this.receiver(holder);
    if (!this.isFilled) this.fill();
    if (!holder) return this.named(key)(...given);
    const method = key.startsWith("#") ? this.placesOf(key)[0]() : this.instance[key];
    return method.apply(this.instance, given);
  }

  fill() {
    this.isFilled = true;
    for (const [name, index] of this.order.set) {
      const places = this.placesOf(name);
      for (const place of places) unmadeUnless(() => place(this.value(index)));
      if (places.length) continue;
      for (const owner of [globalThis, this.instance ?? {}]) owner[name] = this.value(index);
    }
  }

  /** The arguments as they are now. One that was set may have been replaced by a marked copy. */
  values() {
    for (const [name, index] of this.isFilled ? this.order.set : []) {
      this.made[index] = this.placesOf(name)[0]?.() ?? this.made[index];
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
    /** @type {[import("./loader.js").Scope, string][]} */
    const places = [];
    for (const owner of this.instance ? [this.instance, this.instance.constructor] : []) {
      places.push([(code, value) => owner.$mazetool(code, value), `this.#${bare}`]);
      if (bare in owner) places.push([evaluate.bind(owner), `this.${bare}`]);
    }
    places.push([this.scope, bare]);
    return places
      .filter(([scope, code]) => exists(scope, code))
      .map(
        ([scope, code]) =>
          (value) =>
            scope(value === undefined ? code : `${code} = $value`, value),
      );
  }

  /** @param {string} code */
  named(code) {
    return unmadeUnless(() => {
      const found = this.scope(code);
      if (found === undefined) throw new ReferenceError(`${code} was never given a value`);
      return found;
    });
  }

  /** @param {number} index */
  value(index) {
    if (this.made[index] === null) {
      let value = argument(this.order.values[index]);
      if (index === 0 && this.ownGrid && Object.isExtensible(this.ownGrid)) {
        value = Object.assign(this.ownGrid, value, { length: value.length }); // others point at it
      }
      this.made[index] = value;
    }
    return this.made[index];
  }

  /**
   * An instance that there is, or else one that is given the grid if it asks for it, and zeros.
   * @param {string} holder
   */
  receiver(holder) {
    if (!holder.endsWith(".prototype")) return this.named(holder);
    const Class = this.named(holder.slice(0, -".prototype".length));
    const known = [this.instance, ...this.own].find((value) => value instanceof Class);
    if (known) return known;
    const listed = /(?:\bconstructor|^function[^(]*)\s*\(([^)]*)/.exec(String(Class))?.[1] ?? "";
    const wanted = listed.split(",").slice(0, Class.length);
    const given = wanted.map((name) => (GRID_NAME.test(name.trim()) ? this.value(0) : 0));
    return unmadeUnless(() => new Class(...given));
  }
}

/**
 * @this {object}
 * @param {string} code
 * @param {unknown} value
 */
function evaluate(code, value) {
  return new Function("$value", `return ${code}`).call(this, value);
}

/**
 * @param {import("./loader.js").Scope} scope
 * @param {string} code
 */
function exists(scope, code) {
  try {
    scope(code);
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
