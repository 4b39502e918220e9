// Replies to mazetool, and the learner's standard input and output. Nothing is buffered, so
// nothing is lost when the thread ends.
"use strict";

const fs = require("node:fs");
const { Readable } = require("node:stream");

const { readFileSync, writeSync } = fs;
const { setImmediate } = globalThis;
const BLANK_LINES = 20; // after that, a menu that asks again and again is told that input has ended
const DONE = 77; // the exit status of a thread that has replied

/**
 * @param {number} descriptor
 * @param {string | Uint8Array} content
 */
function write(descriptor, content) {
  const bytes = Buffer.from(content);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @param {object} content */
function reply(content) {
  write(2, `\n@mazetool ${JSON.stringify(content)}\n`);
}

/**
 * @param {NodeJS.WriteStream} stream
 * @param {(bytes: Buffer) => void} take
 */
function redirect(stream, take) {
  stream._write = (chunk, encoding, done) => {
    take(Buffer.from(chunk, encoding));
    done();
  };
  stream._writev = undefined;
}

/** What is left of standard input, whichever way it is read. */
class Input {
  /** @param {string | number | null} file null for blank lines */
  constructor(file) {
    this.isBlank = file === null;
    this.whole = file === null ? Buffer.alloc(BLANK_LINES, "\n") : readFileSync(file);
    this.at = 0;
    /** @type {Readable | null} */
    this.opened = null;
  }

  rewind() {
    this.opened?.removeAllListeners().destroy();
    this.opened = null;
    this.at = 0;
  }

  /** @param {number} most */
  take(most = Infinity) {
    const bytes = this.whole.subarray(this.at, this.at + most);
    this.at += bytes.length;
    return bytes;
  }

  line() {
    const end = this.whole.indexOf("\n", this.at);
    const bytes = this.take(end < 0 ? Infinity : end + 1 - this.at);
    return bytes.length ? bytes.toString().replace(/\r?\n$/, "") : null;
  }

  /** Blank lines come one at a time, as if typed. All else comes at once, as from a file. */
  stream() {
    const give = () => {
      const bytes = this.take(this.isBlank ? 1 : Infinity);
      stream.push(bytes.length ? bytes : null);
    };
    const read = () => (this.isBlank ? setImmediate(() => stream.destroyed || give()) : give());
    const stream = this.opened ?? Object.assign(new Readable({ read }), { fd: 0 });
    return (this.opened = stream);
  }

  /** @param {any} options as `fs.readFile` takes them */
  rest(options) {
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? this.take().toString(encoding) : this.take();
  }
}

/**
 * @param {any} owner
 * @param {string} name of a function that takes a file first
 * @param {(...rest: any[]) => unknown} instead
 */
function onStandardInput(owner, name, instead) {
  const original = owner[name];
  owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
    file === 0 || file === "/dev/stdin" ? instead(...rest) : original(file, ...rest);
}

/**
 * @param {Input} input
 * @param {boolean} keepsErrors whether what goes to standard error is passed on
 */
function installStreams(input, keepsErrors) {
  redirect(Object.assign(process.stdout, { fd: 1 }), (bytes) => write(1, bytes));
  redirect(process.stderr, (bytes) => keepsErrors && write(2, bytes));
  Object.defineProperty(process, "stdin", { get: () => input.stream() });
  // Online judges supply these two.
  Object.assign(globalThis, { readline: () => input.line(), print: console.log });
  onStandardInput(fs, "openSync", () => 0);
  onStandardInput(fs, "createReadStream", () => input.stream());
  onStandardInput(fs, "readFileSync", (options) => input.rest(options));
  onStandardInput(fs.promises, "readFile", async (options) => input.rest(options));
  onStandardInput(fs, "readFile", (...rest) => setImmediate(rest.pop(), null, input.rest(rest[0])));
  onStandardInput(fs, "readSync", (buffer, offset, length) => {
    const start = Number(offset?.offset ?? offset) || 0;
    return input.take(offset?.length ?? length ?? buffer.length - start).copy(buffer, start);
  });
}

module.exports = { DONE, Input, installStreams, reply, write };
