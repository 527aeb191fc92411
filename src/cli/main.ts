#!/usr/bin/env node
import { reportFailure } from './io/messages.js';
import { runProgram } from './program/program.js';

// `print` hears of a failed write through its callback. Without a listener, the event would end the process.
process.stdout.on('error', () => {});

runProgram(process.argv.slice(2)).catch(reportFailure);
