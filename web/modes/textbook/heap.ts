import { html, svg, type TemplateResult } from 'lit';
import type { Entry } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import { type GraphScene, namesOf, printer } from '../graph/facts.ts';

const [MOST_LEVELS, WIDTH, LEVEL] = [4, 320, 46];
const STALE = 2;

/** The engine's table `heap`, as far down as there is room for. */
export function heapTree(scene: GraphScene): TemplateResult | undefined {
  const { replay, language } = scene;
  const size = replay.trace.tables.find(({ name }) => name === 'heap')?.size;
  if (size === undefined) return undefined;
  const { entries, total } = replay.queue(Number.POSITIVE_INFINITY);
  const shown = Array.from(
    { length: Math.min(total, 2 ** MOST_LEVELS - 1) },
    (_, place) => entries.find(({ slot }) => slot === replay.small('heap', place) - 1) as Entry,
  );
  const centre = (place: number): [number, number] => {
    const level = Math.floor(Math.log2(place + 1));
    return [((place + 1.5 - 2 ** level) * WIDTH) / 2 ** level, level * LEVEL + 19];
  };
  const node = ({ slot, vertex, key }: Entry, place: number): unknown =>
    svg`<g class=${replay.small('queue', slot) === STALE ? 'unseen stale' : 'queued'} transform="translate(${centre(place).join(' ')})">
      <rect class="shape" x="-18" y="-17" width="36" height="34" rx="8" />
      <text class="on-shape" y="-3" font-weight="700">${namesOf(scene)[vertex].slice(0, 4)}</text><text class="on-shape" y="11">${printer(scene)(key)}</text></g>`;
  // The height is that of the whole run, so that nothing below it moves.
  const height = Math.min(Math.floor(Math.log2(Math.max(size, 1))), MOST_LEVELS - 1) * LEVEL + 38;
  return html`<svg class="heap-tree" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label=${shown.map(({ vertex, key }) => `${namesOf(scene)[vertex]} ${printer(scene)(key)}`).join(', ') || panelText[language].empty}>
      ${shown.slice(1).map((_, at) => svg`<path d="M${centre(at >> 1)}L${centre(at + 1)}" />`)}${shown.map(node)}
    </svg>${total > shown.length ? html`<span class="quiet">${panelText[language].more(total - shown.length)}</span>` : ''}`;
}
