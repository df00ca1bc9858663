// The recorded run of someone's own program. It has the picture of the problem's mode, and its own words.

import { html, nothing } from 'lit';
import { stepFaultText } from '../../../wasm/src/web.ts';
import type { Panel } from '../../views/panels/panel.ts';
import { queuePanel } from '../../views/panels/queue.ts';
import { type Scene, shortOutput } from '../../views/picture/scene.ts';
import type { Mode } from '../mode.ts';
import { ownText } from './words.ts';

/** The line of the program that the step on show comes from. */
export const sourceLine = ({ replay }: Pick<Scene, 'replay'>): number =>
  replay.small('source-line', 0);

const result = ({ recording: { own }, language }: Scene): string =>
  own?.isCut ? ownText[language].cut : ownText[language].prints(shortOutput(own?.output ?? ''));

function sentence(mode: Mode, scene: Scene): string {
  const { recording, replay, language } = scene;
  const { line, from, to, value } = replay.step;
  const { fault, hasValues, table = '' } = recording.own ?? {};
  if (line === 'fault' && fault) return stepFaultText(fault, language);
  if (from < 0) return result(scene);
  const label = (state: number): string => mode.label(recording, state, scene);
  const distance = hasValues ? mode.number(recording, value) : '';
  const said = [sourceLine(scene), label(to < 0 ? from : to), distance] as const;
  const text = ownText[language];
  if (line === 'pop') return text.take(...said);
  if (line === 'write') return text.write(...said, table);
  return to < 0 ? text.start(...said) : text.put(...said, label(from));
}

function codePanel(scene: Scene, program: string): Panel {
  const [title, lit] = [ownText[scene.language].code, sourceLine(scene)];
  const rows = program
    .split(/\r?\n/)
    .map(
      (line, at) =>
        html`<span class="row" data-line=${at + 1} aria-current=${at + 1 === lit ? 'step' : nothing}>${line}${'\n'}</span>`,
    );
  const body = html`<div class="listing" part="code" tabindex="0" role="group" aria-label=${title}><code translate="no">${rows}</code></div>`;
  return { name: 'code', title, body };
}

function dressed<M extends Mode>(mode: M): M {
  const own: Partial<Mode> = {
    sentence: (scene) => sentence(mode, scene),
    result,
    answer: ({ own }) => own?.output ?? '',
    roundName: ({ language }) => ownText[language].round,
    legend: ({ language }) =>
      Object.entries(ownText[language].legend).map(([look, text]) => ({ look, text })),
    panels(scene, actions) {
      const { recording, language, doc } = scene;
      const queue = queuePanel(scene, {
        label: (state) => mode.label(recording, state, scene),
        number: (value) => (recording.own?.hasValues ? mode.number(recording, value) : ''),
      });
      // On any other picture the distances are all in sight.
      const table = recording.kind === 'graph' ? mode.panels(scene, actions).slice(1) : [];
      return [
        { ...queue, title: ownText[language].queue, aside: ownText[language].order },
        ...table,
        ...(doc.program ? [codePanel(scene, doc.program)] : []),
      ];
    },
    program: undefined,
    quiz: undefined,
  };
  return { ...mode, ...own };
}

const made = new WeakMap<Mode, Mode>();

/** Always the same object for one mode, since views tell modes apart by identity. */
export function ownMode<M extends Mode>(mode: M): M {
  if (!made.has(mode)) made.set(mode, dressed(mode));
  return made.get(mode) as M;
}
