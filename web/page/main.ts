import { render } from 'lit';
import { Checker } from '../check/checker.ts';
import { definePlayer } from '../element/player.ts';
import { languageFor } from '../i18n/player.ts';
import { Updates } from '../offline/updates.ts';
import controls from '../views/controls.css';
import palette from '../views/palette.css';
import { appView } from './app.ts';
import { testerFor } from './checking.ts';
import { runner } from './engine.ts';
import { acceptDrops } from './files.ts';
import { problemLink } from './guest.ts';
import { followKeys } from './keys.ts';
import { followScreen } from './present.ts';
import { showTab } from './tabs.ts';
import { Address } from './work/address.ts';
import { Memory } from './work/memory.ts';
import { browserShelf } from './work/shelf.ts';
import { Workspace } from './workspace.ts';

const sheet = new CSSStyleSheet();
sheet.replaceSync(`@layer base { ${palette} ${controls} }`);
document.adoptedStyleSheets = [sheet];

async function start(): Promise<void> {
  definePlayer(runner);
  const workspace = new Workspace(runner, languageFor(navigator.language), browserShelf());
  const changed = (): void => workspace.changed();
  const checker = new Checker(testerFor, changed);
  const updates = new Updates(location.href, changed);
  acceptDrops(workspace);

  const memory = new Memory(workspace, window);
  await memory.resume(history.state);
  // A phone may close a hidden tab without another word.
  for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, () => memory.save());

  const address = new Address(workspace, window, (wanted) => problemLink(workspace, wanted));
  addEventListener('hashchange', () => address.open());
  followKeys(workspace);
  followScreen();
  workspace.listen(() => {
    document.documentElement.lang = workspace.language;
    render(appView(workspace, checker, updates), document.body);
  });
  // The first picture is the link's, and never a glimpse of the visitor's own.
  if (workspace.guest) changed();
  else await address.open();
  if (!(await workspace.session.settled())) void showTab('text');
}

void start();
