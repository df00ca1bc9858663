import { panelText } from '../../locales/figure.ts';
import type { Scene } from '../picture/scene.ts';

const LONGEST = 9;

/** Joins with arrows, leaving out the middle of a long chain. */
export function chain(items: string[]): string {
  const shown = items.length > LONGEST ? [...items.slice(0, 4), '…', ...items.slice(-4)] : items;
  return shown.join(' → ');
}

/** The way to the pointed vertex and the values that its distance has had. */
export function inspection(
  { replay, pointed, language }: Scene,
  label: (vertex: number) => string,
  number: (value: bigint) => string,
  row = 0,
): string {
  const text = panelText[language];
  const way = replay.wayTo(pointed - row, row);
  const history = replay.history(pointed).map(number);
  const unseen = history.length === 1 ? `: ${text.noWay}` : '';
  const place = way ? chain(way.vertices.map(label)) : `${label(pointed - row)}${unseen}`;
  return `${place} · ${text.history} ${chain(history)}`;
}
