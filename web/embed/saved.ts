// embed.js: the script inside a saved HTML file, which needs nothing beside it.

import '../element/define.ts';
import { fillPage } from './frame.ts';

fillPage();
