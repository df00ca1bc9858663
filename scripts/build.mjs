// node scripts/build.mjs [engine] [library] [site]
import { chosenParts, command } from './lib/command.mjs';
import { build, buildParts } from './lib/parts.mjs';

await command(() => build(chosenParts(buildParts)));
