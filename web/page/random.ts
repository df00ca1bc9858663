import { html, nothing, type TemplateResult } from 'lit';
import {
  LARGEST_SEED,
  type RandomInput,
  type RandomKind,
  type RandomOptions,
} from '../../wasm/src/random.ts';
import { type Doc, newDoc } from '../document/doc.ts';
import { explain } from '../i18n/player.ts';
import { randomText } from '../i18n/random.ts';
import { isFailure } from '../player/latest.ts';
import type { Session } from '../player/session.ts';
import { following } from '../views/boxes.ts';
import type { MenuItem } from '../views/menu.ts';
import { engine } from './engine.ts';
import { sending } from './fields.ts';
import type { Workspace } from './workspace.ts';

/** The picture's units between neighbours. */
const SPACING = { x: 170, y: 170 };
/** Fresh seeds are short enough to read out to a class. */
const FRESH_SEEDS = 10_000;

/** What each text was rolled from. Undo thus brings its seed back. */
const rolled = new Map<string, RandomInput>();
const lastShown = new WeakMap<Session, { generation: number; input: RandomInput }>();

/** The roll that the input began as. It outlasts edits, or the picture would jump in mid-drag. */
function originOf(session: Session): RandomInput | undefined {
  const { doc, generation } = session;
  const input = rolled.get(doc.input);
  if (input) lastShown.set(session, { generation, input });
  const last = lastShown.get(session);
  return last?.generation === generation ? last.input : undefined;
}

export function docOf({ kind, text: input, directed, source, target, places }: RandomInput): Doc {
  if (kind === 'elephant' || kind === 'shark') return newDoc({ mode: kind, input });
  return newDoc({
    input,
    directed,
    source,
    target,
    algorithm: kind === 'negative-cycle' ? 'bellman-ford' : kind,
    positions: places.map(({ label, x, y }) => [label, x * SPACING.x, y * SPACING.y]),
  });
}

/** The kind made for the board, or for the algorithm that was chosen. */
export function chosenKind({ mode, session: { doc, shown } }: Workspace): RandomKind {
  if (mode === 'elephant' || mode === 'shark') return mode;
  const graph = shown?.recording.kind === 'graph' ? shown.recording : null;
  const automatic = graph?.shape.from.length ? graph.algorithm : 'dijkstra';
  const algorithm = doc.algorithm === 'auto' ? automatic : doc.algorithm;
  return algorithm === 'a-star' ? 'dijkstra' : (algorithm as RandomKind);
}

/** A refusal is shown at the `field` that caused it. */
function roll(
  workspace: Workspace,
  kind: RandomKind,
  options: RandomOptions = {},
  field?: HTMLInputElement,
): Promise<unknown> {
  const seed = Math.floor(Math.random() * FRESH_SEEDS);
  return workspace.attempt(async (task) => {
    const made = await engine.ask('random', { kind, seed, ...options }, task);
    if (isFailure(made)) {
      if (!field) return made;
      field.setCustomValidity(explain(made.error, workspace.language));
      field.reportValidity();
      return field.setCustomValidity('');
    }
    const { doc, work } = workspace.session;
    // Rolling again makes versions of one work, and not a pile of works.
    const opening = work && rolled.has(doc.input) ? { work } : {};
    rolled.set(made.text, made);
    void workspace.open(docOf(made), opening);
  });
}

export function randomItems(workspace: Workspace): MenuItem[] {
  const { mode, language } = workspace;
  if (mode === 'grid' || mode === 'problem') return [];
  const text = randomText[language];
  const items: MenuItem[] = [
    ['random', text.random[mode], (): unknown => roll(workspace, chosenKind(workspace))],
  ];
  if (mode === 'graph')
    items.push([
      'random-cycle',
      text.negativeCycle,
      (): unknown => roll(workspace, 'negative-cycle'),
    ]);
  return items;
}

/** The seed and the size of a rolled input. The seed is blank once it no longer gives that input. */
export function randomRow(workspace: Workspace): TemplateResult | typeof nothing {
  const { mode, language } = workspace;
  const last = originOf(workspace.session);
  if (!last || mode === 'grid' || mode === 'problem') return nothing;
  const text = randomText[language];
  const { seed, size } = last;
  const chosen = chosenKind(workspace);
  const kind = last.kind === 'negative-cycle' && chosen === 'bellman-ford' ? last.kind : chosen;
  const field = (
    name: keyof RandomOptions,
    label: string,
    least: number,
    most: number,
  ): TemplateResult => {
    const change = sending((box) =>
      roll(workspace, kind, { seed, size, [name]: box.valueAsNumber }, box),
    );
    const value =
      name === 'seed' && last.text !== workspace.session.doc.input ? '' : String(last[name]);
    return html`<label><span class="quiet">${label}</span>
      <input id=${name} type="number" inputmode="numeric" placeholder="–" min=${least} max=${most} ${following(value)} @change=${change} />
    </label>`;
  };
  return html`<div class="random" role="group" aria-label=${text.random[mode]}>
    ${field('seed', text.seed, 0, LARGEST_SEED)}
    ${field('size', text.size[mode], last.leastSize, last.mostSize)}
    <button id="roll" @click=${(): unknown => roll(workspace, kind, { size })}>${text.again}</button>
  </div>`;
}
