// pathlight.js: the element, with all that it may need.

import '../locales/sentences.ts';
import { isTale } from '../modes/documents.ts';
import { runner } from './full-engine.ts';
import { definePlayer } from './player.ts';
import { runner as taleRunner } from './tale-engine.ts';

definePlayer((doc, task) => (isTale(doc) ? taleRunner : runner)(doc, task));
