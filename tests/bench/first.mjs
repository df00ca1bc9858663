// node first.mjs WORKLOAD FILE: the first solve of a fresh process, which is the one that users get.
import { readFileSync } from 'node:fs';
import { createEngine } from '../../dist/index.mjs';
import { timePathlight } from './workloads.js';

const [name, file] = process.argv.slice(2);
const { ms } = await timePathlight(await createEngine(), name, readFileSync(file, 'utf8'), 1);
console.log(ms);
