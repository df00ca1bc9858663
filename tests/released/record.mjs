// node tests/released/record.mjs DIST > tests/released/COMMIT.json
// DIST is the dist folder of a build of that release, never of the present code.
import { resolve } from 'node:path';
import { probesOf } from './probes.js';

const answers = {};
for (const [name, probe] of Object.entries(await probesOf(resolve(process.argv[2]))))
  answers[name] = await probe();
console.log(JSON.stringify(answers, null, 2));
