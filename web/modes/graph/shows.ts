// The switches for what a graph shows besides its run. ../textbook draws those things.

import { html, type TemplateResult } from 'lit';
import { factsOf, hasOneHeap } from '../../../wasm/src/web.ts';
import type { Panel } from '../../views/panels/panel.ts';
import type { Actions } from '../../views/picture/scene.ts';
import type { GraphScene } from './facts.ts';
import { graphText } from './words.ts';

type Shown = keyof (typeof graphText)['en']['shows'];

export const shows = ({ doc }: GraphScene, name: Shown): boolean =>
  doc.shows?.split(/\s+/).includes(name) ?? false;

/** Puts them into the titles of the queue and the distances. */
export function withShows(scene: GraphScene, { change }: Actions, panels: Panel[]): Panel[] {
  const { algorithm, mistake, own } = scene.recording;
  if (!change || mistake || own) return panels;
  const button = (name: Shown): TemplateResult => {
    const isOn = shows(scene, name);
    const kept = name === 'heap' ? (['all-paths', 'tree'] as const) : (['heap'] as const);
    const next = [...kept.filter((other) => shows(scene, other)), ...(isOn ? [] : [name])];
    return html`<button data-shows=${name} aria-pressed=${isOn}
      @click=${(): void => change({ shows: next.join(' ') || undefined })}>${graphText[scene.language].shows[name]}</button>`;
  };
  // Paths are marked only at the end, so a switch that is off would do nothing before it.
  const { index, stepCount } = scene.replay;
  const paths = (['all-paths', 'tree'] as const).filter(
    (name) => index === stepCount - 1 || shows(scene, name),
  );
  const offered: Record<string, Shown[]> = {
    queue: hasOneHeap(algorithm) ? ['heap'] : [],
    distances: factsOf(algorithm).scope === 'source' ? paths : [],
  };
  return panels.map((panel) => ({
    ...panel,
    aside: html`${panel.aside} ${offered[panel.name].map(button)}`,
  }));
}
