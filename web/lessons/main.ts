// A lesson's own script only keeps the site for use offline. Its figures need just figure.js.

import { Updates } from '../offline/updates.ts';

new Updates((document.currentScript as HTMLScriptElement).src);
