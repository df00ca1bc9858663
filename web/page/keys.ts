// The keys that work wherever the focus is: undo, the help, and the transport's.

import { historyKey, isTextBox } from '../views/controls/boxes.ts';
import { isTransportKey, transportKey } from '../views/controls/transport.ts';
import type { Compare } from './compare/compare.ts';
import { openHelp } from './door/help.ts';
import { player } from './parts/tabs.ts';
import { isPresenting } from './teach/present.ts';
import type { Workspace } from './work/workspace.ts';

function step(event: KeyboardEvent): void {
  const quiz = player()?.screen?.quiz;
  const playback = (document.querySelector<Compare>('pathlight-compare')?.pair ?? player())
    ?.playback;
  if (!quiz?.active && playback) transportKey(playback, event);
  else if (event.key === 'PageDown') quiz?.advance();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

export function followKeys(workspace: Workspace): void {
  const history = {
    undo: (): void => workspace.undo(),
    redo: (): unknown => workspace.session.redo(),
  };
  /** A control that was merely clicked has no claim on the keys; one reached by keyboard has. */
  let wasClicked = true;
  addEventListener('pointerdown', () => (wasClicked = true), true);

  /** Undefined where the key is no business of the transport's. */
  const targetOf = (event: KeyboardEvent): Element | undefined => {
    const target = event.composedPath()[0] as Element;
    const isClicker = isPresenting() && event.key.startsWith('Page');
    const isElsewhere = target.closest('[role=menu]') || (isTextBox(target) && !isClicker);
    return isTransportKey(event) && !isElsewhere && !isCovered() ? target : undefined;
  };

  addEventListener(
    'keydown',
    (event) => {
      if (!isCovered() && historyKey(history, event)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      const target = targetOf(event);
      // Shift and an arrow move the vertex that was just clicked.
      const isNudge = event.shiftKey && target?.matches('.picture');
      if (target && ((wasClicked && !isNudge) || event.key.startsWith('Page'))) step(event);
      else if (!['Shift', 'Control', 'Meta', 'Alt'].includes(event.key)) wasClicked = false;
    },
    true,
  );
  addEventListener('keydown', (event) => {
    if (event.key === '?' && !isCovered() && !isTextBox(event.composedPath()[0] as Element)) {
      event.preventDefault();
      return openHelp(workspace.language);
    }
    const target = targetOf(event);
    const own = event.key === ' ' ? 'button, select, input, summary' : 'select';
    if (target && !event.defaultPrevented && !target.matches(own)) step(event);
  });
}

const isCovered = (): boolean => document.querySelector('dialog[open], .cover') !== null;
