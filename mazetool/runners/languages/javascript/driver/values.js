// JSON -> the arguments that a learner gets, and what they return -> JSON.
"use strict";

const DEEPEST = 4;
const MOST_ITEMS = 30_000_000;

/**
 * @param {unknown} value
 * @returns {value is unknown[][]}
 */
const isGrid = (value) => Array.isArray(value) && Array.isArray(value[0]);

/**
 * A cell is an array that also serves code which expects a point.
 * @param {any} value
 * @returns {any}
 */
function argument(value) {
  if (Array.isArray(value)) return value.map(argument);
  if (typeof value !== "object") return value;
  const [x, y] = value.cell;
  return Object.assign([x, y], { x, y }, value.named);
}

/** @param {unknown} whole */
function exported(whole) {
  let room = MOST_ITEMS;
  /** @type {(value: any, depth: number) => unknown} */
  const plain = (value, depth) => {
    room -= 1;
    if (typeof value === "bigint") value = Number(value);
    if (typeof value === "number") return Number.isInteger(value) ? value : String(value);
    if (typeof value === "boolean" || typeof value === "string") return value;
    if (typeof value !== "object" || value === null || depth > DEEPEST || room < 0) return null;
    if (Symbol.iterator in value) return Array.from(value, (item) => plain(item, depth + 1));
    const fields = Object.entries(value).filter(([, field]) => Number.isInteger(field));
    // A result with named parts is as a tuple.
    if (depth === 0 && fields.length < Object.keys(value).length) return plain(Object.values(value), 0);
    return { fields: Object.fromEntries(fields) };
  };
  return plain(whole, 0);
}

module.exports = { argument, exported, isGrid };
