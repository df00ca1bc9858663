import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { panelText } from '../../locales/figure.ts';
import type { Panel } from '../../views/panels/panel.ts';
import type { Actions } from '../../views/picture/scene.ts';
import { isWrong } from '../mistaken.ts';
import { nameOrder } from '../name-order.ts';
import {
  fromSource,
  type GraphScene,
  labeller,
  namesOf,
  offerOf,
  printer,
  targetOf,
} from './facts.ts';
import { looksOf } from './looks.ts';

const MOST_VERTICES = 60;
/** About how many digits fit across the panel. */
const MATRIX_DIGITS = 36;
/** Once the run is over, a matrix up to this side is shown whole, and scrolls. */
const WHOLE_MATRIX = 50;
/** So many characters always fit a cell. */
const SHORT_NUMBER = 8;
const MOST_EDGES = 24;

/** At most `most` consecutive indices below `count`, in pages, so that they hold still round `focus`. */
function page(count: number, most: number, focus: number): number[] {
  const first = Math.max(focus, 0) - (Math.max(focus, 0) % most);
  return Array.from({ length: Math.min(most, count - first) }, (_, at) => first + at);
}

const orders = new WeakMap<string[], number[]>();

/** The vertices in the order of their names. */
function sorted(labels: string[]): number[] {
  const order = orders.get(labels) ?? nameOrder(labels);
  orders.set(labels, order);
  return order;
}

interface Pager {
  /** A place on the page that the reader has turned to; undefined while the table follows the run. */
  chosen: number | undefined;
  list: TemplateResult;
}

/** The list that turns the pages of `names`. Its choice is kept as the view option `key=place`. */
function pager(
  { options, language }: GraphScene,
  actions: Actions,
  key: 'verticesShown' | 'rows' | 'columns',
  names: string[],
  most: number,
): Pager {
  const text = panelText[language];
  const option = [...options].find((name) => name.startsWith(`${key}=`));
  const place = Number(option?.slice(key.length + 1));
  const chosen = place < names.length ? place - (place % most) : undefined;
  const turn = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    if (option) actions.toggle(option);
    if (value) actions.toggle(`${key}=${value}`);
  };
  const pages = Array.from({ length: Math.ceil(names.length / most) }, (_, at) => {
    const [first, last] = [at * most, Math.min((at + 1) * most, names.length) - 1];
    return html`<option value=${first} .selected=${first === chosen}>${names[first]}${last > first ? ` – ${names[last]}` : ''}</option>`;
  });
  const list = html`<label>${text[key]}<select data-pages=${key} @change=${turn}>
    <option value="" .selected=${chosen === undefined}>${text.follow}</option>${pages}</select></label>`;
  return { chosen, list };
}

function pointer(
  scene: GraphScene,
  actions: Actions,
  index: number,
  look: string,
  text: string,
  name: string,
): TemplateResult {
  return html`<button class=${look} aria-pressed=${scene.pointed === index} aria-label=${name === text ? nothing : name} title=${name}
    @click=${(): void => actions.pin(index)}
    @pointerenter=${(event: PointerEvent): void => actions.hover(event.pointerType === 'mouse' ? index : -1)}
    @pointerleave=${(): void => actions.hover(-1)}>${text}</button>`;
}

export function distancePanel(scene: GraphScene, actions: Actions): Panel {
  const { replay, recording } = scene;
  const [text, label, number] = [panelText[scene.language], labeller(scene), printer(scene)];
  const { labels } = recording.shape;
  const looks = looksOf(scene).vertices;
  const [names, order] = [namesOf(scene), sorted(labels)];
  const titles = order.map((vertex) => names[vertex]);
  const { chosen, list } = pager(scene, actions, 'verticesShown', titles, MOST_VERTICES);
  const focus = order.indexOf(replay.step.from >= 0 ? replay.step.from : targetOf(scene));
  const shown = page(labels.length, MOST_VERTICES, chosen ?? focus).map((at) => order[at]);
  const longest = Math.max(
    ...shown.flatMap((vertex) => [
      names[vertex].length * 1.5,
      number(recording.distances[vertex]).length,
    ]),
  );
  const most = Math.max(Math.min(8, Math.floor(30 / longest)), longest > 15 ? 2 : 3);
  const columns = Math.ceil(shown.length / Math.ceil(shown.length / most));
  const rows = shown
    .filter((_, at) => at % columns === 0)
    .map((_, row) => shown.slice(row * columns, (row + 1) * columns));
  const fresh = replay.step.kind === 'improve' ? replay.step.to : -1;
  return {
    name: 'distances',
    title: text.distances,
    aside: shown.length < labels.length ? text.partOf(shown.length, labels.length) : '',
    body: html`${shown.length < labels.length ? html`<div class="pagers">${list}</div>` : nothing}${rows.map(
      (row) => html`<table class="strip">
        <colgroup><col class="heads" /><col span=${columns} /></colgroup>
      <tr><th scope="row">${text.vertex}</th>
        ${row.map((vertex) => html`<th scope="col">${pointer(scene, actions, vertex, looks[vertex], names[vertex], label(vertex))}</th>`)}</tr>
      <tr><th scope="row">${text.distance}</th>
        ${row.map((vertex) => html`<td class=${vertex === fresh ? 'fresh' : ''}>${number(replay.get('distance', vertex))}</td>`)}</tr>
      <tr><th scope="row">${text.previous}</th>
        ${row.map((vertex) => html`<td class="quiet">${names[replay.small('previous', vertex)] ?? '–'}</td>`)}</tr>
    </table>`,
    )}`,
  };
}

/** How many columns fit the panel, judged by the labels and by the source's final row. */
function matrixSide(scene: GraphScene): number {
  const { distances } = scene.recording;
  const lengths = namesOf(scene).map((label, vertex) =>
    Math.max(label.length, printer(scene)(distances[fromSource(scene, vertex)]).length),
  );
  return Math.max(Math.floor(MATRIX_DIGITS / (Math.max(...lengths, 2) + 1.5)), 6);
}

export function matrixPanel(scene: GraphScene, actions: Actions, step = scene.replay.step): Panel {
  const [text, label, number] = [panelText[scene.language], labeller(scene), printer(scene)];
  const { labels, scale } = scene.recording.shape;
  const count = labels.length;
  const side = step.line === 'done' && count <= WHOLE_MATRIX ? count : matrixSide(scene);
  // A matrix too large to show keeps the step's cell and its two operands in sight, and between
  // steps the cell from the source to the target.
  const [names, most] = [namesOf(scene), count > side ? side - 1 : side];
  const pagers = (['rows', 'columns'] as const).map((key) =>
    pager(scene, actions, key, names, most),
  );
  const around = (focus: number, axis: number): number[] =>
    [...new Set([...page(count, most, pagers[axis].chosen ?? focus), step.via])]
      .filter((at) => at >= 0)
      .sort((a, b) => a - b);
  const [rows, columns] = (
    step.from >= 0 ? [step.from, step.to] : [scene.recording.source, targetOf(scene)]
  ).map(around);
  const lit = (...places: number[]): string => (places.includes(step.via) ? 'lit' : '');
  const lookOf = (i: number, j: number): string => {
    const operand = (i === step.from && j === step.via) || (i === step.via && j === step.to);
    const tried =
      i === step.from && j === step.to ? (step.kind === 'improve' ? 'fresh' : 'tried') : '';
    return `${lit(i, j)} ${operand ? 'operand' : tried} ${isWrong(scene, i * count + j) ? 'mistaken' : ''}`;
  };
  // A whole matrix has thousands of cells, of which an edit changes few.
  const cell = (i: number, j: number): unknown => {
    const [value, look] = [scene.replay.get('distance', i * count + j), lookOf(i, j)];
    return guard(
      [
        value,
        look,
        i,
        j,
        count,
        labels[i],
        labels[j],
        scale,
        scene.language,
        scene.pointed === i * count + j,
      ],
      () => {
        const written = number(value);
        return html`<td class="${look} ${written.length <= SHORT_NUMBER ? 'short' : ''}">
      ${pointer(scene, actions, i * count + j, '', written, text.pair(label(i), label(j), written))}</td>`;
      },
    );
  };
  return {
    name: 'distances',
    title: text.matrix,
    aside:
      step.from >= 0 && !step.isPreview
        ? offerOf(scene)
        : count > side
          ? text.partOf(rows.length, count)
          : text.matrixKey,
    body: html`${count > side ? html`<div class="pagers">${pagers.map(({ list }) => list)}</div>` : nothing}
    <div class="matrix-frame"><table class="matrix">
      <tr><td></td>${columns.map((j) => html`<th scope="col" class=${lit(j)} title=${label(j)}>${names[j]}</th>`)}</tr>
      ${rows.map((i) => html`<tr><th scope="row" class=${lit(i)} title=${label(i)}>${names[i]}</th>${columns.map((j) => cell(i, j))}</tr>`)}
    </table></div>`,
  };
}

/** Bellman-Ford has no queue: what comes next is the next edge of the list. */
export function edgeOrderPanel(scene: GraphScene): Panel {
  const { step, rounds, index } = scene.replay;
  const [text, label, number] = [panelText[scene.language], labeller(scene), printer(scene)];
  const { from, to, weights, directed } = scene.recording.shape;
  const pass = rounds.filter((round) => round <= index).length;
  const look = (edge: number): string =>
    edge === step.edge ? 'current' : edge < step.edge ? 'settled' : 'unseen';
  return {
    name: 'queue',
    title: text.none,
    aside: pass > 0 ? text.pass(pass) : '',
    body: html`<ol class="chips">${page(from.length, MOST_EDGES, step.edge).map(
      (edge) => html`<li class="chip ${look(edge)}">
      <b>${label(from[edge])}${directed ? '→' : '–'}${label(to[edge])}</b> <span>${number(weights[edge])}</span></li>`,
    )}</ol>`,
  };
}
