// A page that is one figure: inside an iframe, or saved as an HTML file.

import { PathlightError } from '../../wasm/src/web.ts';
import type { Stored } from '../document/link.ts';
import { readFragment, readStored } from '../document/stored.ts';
import { DEFAULT_VIEW, viewAttributes } from '../document/view.ts';
import { PathlightPlayer } from '../element/player.ts';
import { explain, languageFor } from '../locales/figure.ts';
import { Session } from '../player/session.ts';
import styles from './embed.css';

const saved = document.getElementById('pathlight-document');

function playerFor({ doc, step, language, view = DEFAULT_VIEW }: Stored): HTMLElement {
  document.documentElement.lang = language;
  const player = new PathlightPlayer();
  for (const [name, value] of viewAttributes(view)) player.setAttribute(name, value);
  player.setAttribute('playground', saved?.dataset.playground ?? 'index.html');
  player.session = new Session(PathlightPlayer.runner, doc, step);
  return player;
}

async function show(): Promise<void> {
  const main = document.createElement('main');
  try {
    main.append(
      playerFor(saved ? readStored(saved.textContent) : await readFragment(location.hash)),
    );
  } catch (error) {
    if (!(error instanceof PathlightError)) throw error;
    const alert = main.appendChild(document.createElement('p'));
    alert.setAttribute('role', 'alert');
    alert.textContent = explain(error.detail, languageFor(navigator.language));
  }
  document.body.replaceChildren(main);
}

export function fillPage(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];
  addEventListener('hashchange', show);
  void show();
}
