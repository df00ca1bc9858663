// pathlight.js: the element, with all that it may need.

import '../locales/sentences.ts';
import { runner } from './full-engine.ts';
import { definePlayer } from './player.ts';

definePlayer(runner);
