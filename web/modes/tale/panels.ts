import { html, nothing, type TemplateResult } from 'lit';
import type { BoardGround } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import type { Panel } from '../../views/panels/panel.ts';
import { queuePanel } from '../../views/panels/queue.ts';
import { printed } from '../../views/picture/scene.ts';
import { groundOf, kept, styleOf, type TaleScene } from './facts.ts';
import { cellCount, layersReached } from './spread.ts';
import { labelIn, layerTitle, named, taleText } from './words.ts';

const chip = (look: string, name: string, value: string): TemplateResult =>
  html`<li class="chip ${look}"><span>${name}</span> <b>${value}</b></li>`;

function layerChips(scene: TaleScene, ground: BoardGround): TemplateResult[] {
  const cells = cellCount(ground);
  return layersReached(scene.recording, ground).map((layer) => {
    const count = scene.replay.countSeen(layer * cells, (layer + 1) * cells);
    return chip(
      count > 0 ? 'settled' : 'unseen',
      `${layerTitle(scene, ground, layer)} ·`,
      String(count),
    );
  });
}

/** A row for each thing that the problem notes down, and a column for each vertex. */
function sheet(scene: TaleScene, count: number): TemplateResult {
  const vertices = Array.from({ length: count }, (_, vertex) => vertex);
  const cell = (row: number, vertex: number): TemplateResult => {
    const value = kept(scene, 'sheet', row * count + vertex);
    return html`<td>${value === undefined ? '·' : printed(value)}</td>`;
  };
  return html`<div class="matrix-frame" tabindex="0" role="group" aria-label=${taleText[scene.language].sofar}><table class="tale-sheet">
    <tr><th scope="row">${panelText[scene.language].vertex}</th>${vertices.map((vertex) => html`<th scope="col">${vertex + 1}</th>`)}</tr>
    ${scene.recording.rows.map((name, row) => html`<tr><th scope="row">${named(scene, 'row', name)}</th>${vertices.map((vertex) => cell(row, vertex))}</tr>`)}
  </table></div>`;
}

export function panels(scene: TaleScene): Panel[] {
  const [{ recording, language }, ground, style] = [scene, groundOf(scene), styleOf(scene)];
  if (!ground) return [];
  const text = taleText[language];
  const printing = {
    label: (state: number) => labelIn(scene, state),
    number: (value: bigint) => (style === 'distances' ? printed(value) : ''),
  };
  const waiting = {
    ...queuePanel(scene, printing),
    ...(style === 'stack' && {
      title: panelText[language].stack,
      aside: panelText[language].topFirst,
    }),
  };
  const tallies = recording.tallies.map((name, at) => {
    const value = kept(scene, 'tally', at);
    return chip(
      value === undefined ? 'unseen' : 'settled',
      named(scene, 'tally', name),
      value === undefined ? '–' : printed(value),
    );
  });
  const hasLayers = tallies.length === 0 && ground.kind === 'board' && ground.layers.length > 1;
  const chips = hasLayers ? layerChips(scene, ground) : tallies;
  const found: Panel = {
    name: 'distances',
    title: hasLayers ? text.layers : text.sofar,
    body: html`${chips.length > 0 ? html`<ol class="chips">${chips}</ol>` : nothing}${recording.rows.length > 0 ? sheet(scene, ground.count) : nothing}`,
  };
  return [
    ...(recording.algorithm === 'bellman-ford' ? [] : [waiting]),
    ...(chips.length + recording.rows.length > 0 ? [found] : []),
  ];
}
