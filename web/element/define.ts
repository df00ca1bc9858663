// pathlight.js: the element, with all that it may need.

import { runner } from './full-engine.ts';
import { definePlayer } from './player.ts';

definePlayer(runner);
