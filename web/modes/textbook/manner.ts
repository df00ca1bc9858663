import type { SVGTemplateResult, TemplateResult } from 'lit';
import { html } from 'lit';
import type { Language } from '../../../wasm/src/web.ts';
import type { StepWords } from '../../locales/en/graph-steps.ts';
import { panelText } from '../../locales/figure.ts';
import type { Panel } from '../../views/panels/panel.ts';
import type { Actions } from '../../views/picture/scene.ts';
import { type Dress, type GraphScene, namesOf } from '../graph/facts.ts';
import { nameOrder } from '../name-order.ts';

export type Sentences = Record<string, (words: StepWords, scene: GraphScene) => string>;

/** What one algorithm shows otherwise than Dijkstra does. */
export interface Manner {
  /** By line. Any other line has the sentence of the algorithm `like`. */
  words: Record<Language, { lines: Sentences; legend?: Record<string, string>; queue?: string }>;
  like(scene: GraphScene): string;
  dress?(scene: GraphScene): Partial<Dress>;
  /** Drawn under the graph. */
  ground?(scene: GraphScene): SVGTemplateResult | undefined;
  /** Takes the place of the table of distances. */
  table?(scene: GraphScene, actions: Actions): Panel;
  /** Takes the plain result. */
  result?(scene: GraphScene, plain: string): string;
}

const MOST_ABREAST = 7;

/** A column for each vertex, in strips. */
export function vertexTable(
  scene: GraphScene,
  rows: [heading: string, cell: (vertex: number) => unknown][],
): TemplateResult {
  const names = namesOf(scene);
  const order = nameOrder(names);
  const columns = Math.ceil(order.length / Math.ceil(order.length / MOST_ABREAST));
  const strips = order
    .filter((_, at) => at % columns === 0)
    .map((_, at) => order.slice(at * columns, (at + 1) * columns));
  return html`${strips.map(
    (
      strip,
    ) => html`<table class="strip"><colgroup><col class="heads" /><col span=${columns} /></colgroup>
      <tr><th scope="row">${panelText[scene.language].vertex}</th>${strip.map((vertex) => html`<th scope="col">${names[vertex]}</th>`)}</tr>
      ${rows.map(([heading, cell]) => html`<tr><th scope="row">${heading}</th>${strip.map((vertex) => html`<td>${cell(vertex)}</td>`)}</tr>`)}
    </table>`,
  )}`;
}
