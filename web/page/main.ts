import { render } from 'lit';
import '../locales/problems.ts';
import '../locales/sentences.ts';
import { definePlayer } from '../element/player.ts';
import { languageFor } from '../locales/figure.ts';
import { pageText } from '../locales/page.ts';
import { Updates } from '../offline/updates.ts';
import controls from '../views/controls/controls.css';
import palette from '../views/picture/palette.css';
import { appView } from './app.ts';
import { narrow } from './door/navigation.ts';
import { isFirstVisit, playWelcome } from './door/welcome.ts';
import { engine, runner } from './engine/client.ts';
import { followHomeworkLinks } from './homework/answering.ts';
import { acceptDrops } from './input/files.ts';
import { followKeys } from './keys.ts';
import { showTab } from './parts/tabs.ts';
import { followScreen } from './teach/present.ts';
import { Address } from './work/address.ts';
import { Memory } from './work/memory.ts';
import { browserShelf } from './work/shelf.ts';
import { Workspace } from './work/workspace.ts';
import { checkerFor } from './workbench/desk.ts';
import { javaLink, problemLink } from './workbench/links.ts';

const sheet = new CSSStyleSheet();
sheet.replaceSync(`@layer base { ${palette} ${controls} }`);
document.adoptedStyleSheets = [sheet];

async function start(): Promise<void> {
  // The worker compiles its engine while the page lays itself out.
  void engine.ask('limits', null);
  definePlayer(runner);
  // ko.html is this page in Korean. index.html follows the browser.
  const spoken = document.documentElement.lang === 'ko' ? 'ko' : languageFor(navigator.language);
  const workspace = new Workspace(runner, spoken, browserShelf());
  const changed = (): void => workspace.changed();
  const checker = checkerFor(workspace);
  let announceShown = (): void => {};
  const shown = new Promise<void>((resolve) => (announceShown = resolve));
  const updates = new Updates(location.href, changed, shown);
  acceptDrops(workspace);

  const isNew = isFirstVisit();
  const memory = new Memory(workspace, window);
  await memory.resume(history.state);
  workspace.isWelcoming = isNew && workspace.library.versions.length === 0;
  // A phone may close a hidden tab without another word.
  for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, () => memory.save());

  const address = new Address(workspace, window, (rest, sort) =>
    sort === 'ran' ? javaLink(workspace, checker, rest) : problemLink(workspace, rest),
  );
  addEventListener('hashchange', () => address.open());
  followKeys(workspace);
  followScreen();
  narrow.addEventListener('change', changed);
  workspace.listen(() => {
    // Setting it, even to what it is, would restyle the whole page.
    if (document.documentElement.lang !== workspace.language) {
      document.documentElement.lang = workspace.language;
      document.title = pageText[workspace.language].title;
    }
    render(appView(workspace, checker, updates), document.body);
  });
  followHomeworkLinks(workspace);
  // The first picture is the link's, and never a glimpse of the visitor's own.
  if (workspace.guest) changed();
  else await address.open();
  if (!(await workspace.session.settled())) void showTab('text');
  playWelcome(workspace);
  requestAnimationFrame(() => setTimeout(announceShown));
}

void start();
