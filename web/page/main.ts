import { render } from 'lit';
import { Checker } from '../check/checker.ts';
import { definePlayer } from '../element/player.ts';
import { languageFor } from '../i18n/player.ts';
import { Updates } from '../offline/updates.ts';
import controls from '../views/controls.css';
import palette from '../views/palette.css';
import { appView } from './app.ts';
import { Autosave } from './autosave.ts';
import { testerFor } from './checking.ts';
import { runner } from './engine.ts';
import { acceptDrops } from './files.ts';
import { followLinks } from './guest.ts';
import { followClicker } from './present.ts';
import { Workspace } from './workspace.ts';

const sheet = new CSSStyleSheet();
sheet.replaceSync(`@layer base { ${palette} ${controls} }`);
document.adoptedStyleSheets = [sheet];

definePlayer(runner);
const workspace = new Workspace(runner, languageFor(navigator.language));

const autosave = new Autosave(() => localStorage, workspace);
addEventListener('pagehide', () => autosave.save());

const checker = new Checker(testerFor, () => localStorage, draw);

const updates = new Updates(location.href, draw);

function draw(): void {
  document.documentElement.lang = workspace.language;
  render(appView(workspace, checker, updates), document.body);
}

acceptDrops(workspace);
followClicker();
workspace.listen(draw);
followLinks(workspace);
draw();
