// Runs a JavaScript submission, as language.py describes. Each maze gets a thread of its own,
// which has fresh globals, and a stack of any size that is asked for.
"use strict";

const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const { Worker, isMainThread, workerData } = require("node:worker_threads");
const { DONE, reply } = require("./streams.js");

const LEAST_STACK_MB = 8;
const MOST_STACK_MB = 256;
const CELLS_A_MB = 512; // a cell may take several frames, as with `some` and its callback

/**
 * @param {object} work
 * @param {number} stackSizeMb
 * @returns {Promise<number>} the thread's exit status
 */
function inThread(work, stackSizeMb) {
  const worker = new Worker(__filename, { workerData: work, resourceLimits: { stackSizeMb } });
  worker.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    reply({ error: "memory", last: true });
  });
  return new Promise((resolve) => worker.on("exit", resolve));
}

async function main() {
  const [listed, program, watched] = process.argv.slice(2);
  const modules = JSON.parse(readFileSync(listed, "utf8"));
  if (program) process.exit(await inThread({ modules, program, watched }, MOST_STACK_MB));
  reply({});
  for await (const line of createInterface({ input: process.stdin })) {
    const order = JSON.parse(line);
    const stack = Math.min(LEAST_STACK_MB + Math.ceil(order.cells / CELLS_A_MB), MOST_STACK_MB);
    const status = await inThread({ modules, order }, stack);
    if (status !== DONE) process.exit(status);
  }
}

if (isMainThread) main();
else if (workerData.program) require("./job.js").runProgram(workerData);
else new (require("./job.js").Job)(workerData.modules, workerData.order).run();
