import { html, nothing, type TemplateResult } from 'lit';
import { formatDistance, spreadsheetCell } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import { download } from '../../views/handing/download.ts';
import type { Panel } from '../../views/panels/panel.ts';
import type { Actions } from '../../views/picture/scene.ts';
import { type Chart, chartOf, type FloodScene } from './chart.ts';
import { floodText } from './words.ts';

const MOST_ROWS = 50;
const LONGEST_WAY = 5000;
const ROWS_AT_ONCE = 50_000;

/** A line of the CSV. Like its heading, it is the same in every language. */
export function csvRow(chart: Chart, vertex: number): string {
  const { distances, previous, scale } = chart.recording;
  const name = (at: number): string => (at < 0 ? '' : spreadsheetCell(chart.label(at)));
  if (chart.isUnsettled(vertex)) return `${name(vertex)},${floodText.en.unsettled},\n`;
  return `${name(vertex)},${formatDistance(distances[vertex], scale)},${name(previous[vertex])}\n`;
}

async function saveTable(actions: Actions): Promise<void> {
  const recording = (await actions.current())?.recording;
  if (recording?.kind !== 'flood') return;
  const chart = chartOf({ recording });
  // Without the mark, Excel reads Korean labels in another encoding.
  const parts: BlobPart[] = ['\uFEFFvertex,distance,previous\n'];
  for (let vertex = 0; vertex < chart.count; ) {
    let rows = '';
    for (const end = Math.min(vertex + ROWS_AT_ONCE, chart.count); vertex < end; vertex++) {
      rows += csvRow(chart, vertex);
    }
    parts.push(new Blob([rows]));
    await new Promise((resume) => setTimeout(resume));
  }
  download('distances.csv', new Blob(parts, { type: 'text/csv' }));
}

let lastSearch: { chart: Chart; query: string; found: number[] } | undefined;

/** A whole name comes before the names that merely contain the query, the settled ones first. */
export function search(chart: Chart, query: string): number[] {
  if (lastSearch?.chart === chart && lastSearch.query === query) return lastSearch.found;
  const exact = chart.find(query);
  const found = exact >= 0 ? [exact] : [];
  const isGrid = chart.recording.ground.kind === 'cells';
  const wanted = isGrid ? query.replace(/\s*,\s*/, ', ') : query.toLowerCase();
  for (const unsettled of [false, true]) {
    for (let vertex = 0; vertex < chart.count && found.length < MOST_ROWS; vertex++) {
      if (vertex === exact || chart.isUnsettled(vertex) !== unsettled) continue;
      if (chart.label(vertex).toLowerCase().includes(wanted)) found.push(vertex);
    }
  }
  lastSearch = { chart, query, found };
  return found;
}

export function tablePanel(scene: FloodScene, actions: Actions): Panel {
  const chart = chartOf(scene);
  const { distances, previous } = scene.recording;
  const [text, own] = [panelText[scene.language], floodText[scene.language]];
  const found = search(chart, actions.query.trim());
  const row = (vertex: number): TemplateResult => html`<tr>
    <td><button aria-pressed=${vertex === scene.pointed} @click=${(): void => actions.pin(vertex)}>${chart.printed(vertex)}</button></td>
    ${
      chart.isUnsettled(vertex)
        ? html`<td colspan="2" class="quiet">${own.unsettled}</td>`
        : html`<td>${chart.number(distances[vertex])}</td>
          <td>${previous[vertex] < 0 ? '–' : chart.printed(previous[vertex])}</td>`
    }</tr>`;
  return {
    name: 'distances',
    title: own.finalDistances,
    aside: html`<button data-act="save-distances" @click=${(): unknown => saveTable(actions)}>${own.download}</button>`,
    body: html`<input class="flood-search" type="search" aria-label=${own.search} placeholder=${own.search} .value=${actions.query}
        @input=${({ target }: Event): void => actions.search((target as HTMLInputElement).value)} />
      <table class="flood-table">
        <tr>${[text.vertex, text.distance, text.previous].map((title) => html`<th scope="col">${title}</th>`)}</tr>
        ${found.map(row)}
      </table>
      ${found.some((vertex) => chart.isUnsettled(vertex)) ? html`<p class="quiet">${own.whyUnsettled}</p>` : nothing}
      <p class="quiet">${found.length === 0 ? own.noMatch : found.length === MOST_ROWS ? own.firstRows(MOST_ROWS) : ''}</p>`,
  };
}

export function summaryPanel(scene: FloodScene): Panel {
  const chart = chartOf(scene);
  const { ground, distances, target, cycle, stopped } = scene.recording;
  const [text, { path, cycle: cycleName }] = [floodText[scene.language], panelText[scene.language]];
  const count = (number: number): string => number.toLocaleString(scene.language);
  const facts = [
    ground.kind === 'cells'
      ? [text.cells, `${ground.rows} × ${ground.columns}`]
      : [text.vertices, count(ground.vertexCount)],
    ground.kind === 'network' && [text.edges, count(ground.edgeCount)],
    [stopped ? text.settled : text.reached, count(chart.reached)],
    !stopped && !cycle && [text.farthest, chart.number(distances[chart.farthest])],
  ].filter((fact) => fact !== false);
  const way = cycle?.vertices ?? chart.wayTo(target);
  const names = way.slice(0, LONGEST_WAY).map((vertex) => chart.printed(vertex));
  const title = `${cycle ? cycleName : path} (${count(way.length - 1)})`;
  return {
    name: 'queue',
    title: text.summary,
    body: html`<dl class="flood-facts">${facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      ${way.length > 0 ? html`<p class="flood-path" tabindex="0"><b>${title}</b> ${names.join(' → ')}${way.length > LONGEST_WAY ? ' …' : ''}</p>` : nothing}`,
  };
}
