// Counts how often each function is on the stack. watching.py puts in the calls.
"use strict";

/** One call. It stays under the calls that it makes, even after an `await`. */
class Frame {
  static deepest = 0;
  static running = new Frame([]);

  /** @param {number[]} counts of each function, in this call and those that led to it */
  constructor(counts) {
    this.counts = counts;
    this.isDelegating = false;
    /** @type {Frame} what runs when this one stops */
    this.below = this;
  }

  static reset() {
    Frame.deepest = 0;
    Frame.running = new Frame([]);
  }

  /** @param {number} number the function's */
  static enter(number) {
    const frame = new Frame(Frame.running.counts.slice());
    frame.counts[number] = (frame.counts[number] ?? 0) + 1;
    Frame.deepest = Math.max(Frame.deepest, frame.counts[number]);
    frame.resume();
    return frame;
  }

  /** @param {unknown} [value] is passed through, as in the next two */
  resume(value) {
    if (Frame.running !== this) [this.below, Frame.running] = [Frame.running, this];
    this.isDelegating = false;
    return value;
  }

  /** @param {unknown} value */
  delegate(value) {
    this.isDelegating = true;
    return value;
  }

  /** A `yield` also suspends each generator that reached it by `yield*`. @param {unknown} value */
  suspend(value) {
    this.leave();
    while (Frame.running.isDelegating) Frame.running = Frame.running.below;
    return value;
  }

  leave() {
    if (Frame.running === this) Frame.running = this.below;
  }
}

module.exports = { Frame };
