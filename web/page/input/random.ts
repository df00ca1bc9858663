import { html, nothing, type TemplateResult } from 'lit';
import {
  LARGEST_SEED,
  type RandomInput,
  type RandomKind,
  type RandomOptions,
} from '../../../wasm/src/web.ts';
import { explain } from '../../locales/figure.ts';
import { randomText } from '../../locales/page.ts';
import type { Dice } from '../../modes/page-mode.ts';
import { isFailure } from '../../player/latest.ts';
import type { Session } from '../../player/session.ts';
import { following } from '../../views/controls/boxes.ts';
import type { MenuItem } from '../../views/controls/menu.ts';
import { engine } from '../engine/client.ts';
import { sending } from '../parts/fields.ts';
import type { Workspace } from '../work/workspace.ts';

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

/** A refusal is shown at the `field` that caused it. */
function roll(
  workspace: Workspace,
  dice: Dice,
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
    void workspace.open(dice.docOf(made), opening);
  });
}

export function randomItems(workspace: Workspace): MenuItem[] {
  const { dice } = workspace.desk;
  if (!dice) return [];
  const text = dice.words[workspace.language];
  const rollChosen = (): unknown => {
    const { doc, shown } = workspace.session;
    return roll(workspace, dice, dice.kindFor(doc, shown?.recording));
  };
  const others = Object.entries(dice.others ?? {}).map(
    ([name, kind]): MenuItem => [
      name,
      text.others?.[name] ?? name,
      (): unknown => roll(workspace, dice, kind),
    ],
  );
  return [['random', text.roll, rollChosen], ...others];
}

/** The seed and the size of a rolled input. The seed is blank once it no longer gives that input. */
export function randomRow(workspace: Workspace): TemplateResult | typeof nothing {
  const {
    session,
    language,
    desk: { dice },
  } = workspace;
  const last = originOf(session);
  if (!last || !dice) return nothing;
  const text = { ...randomText[language], ...dice.words[language] };
  const { seed, size } = last;
  const kind = dice.kindFor(session.doc, session.shown?.recording, last.kind);
  const field = (
    name: keyof RandomOptions,
    label: string,
    least: number,
    most: number,
  ): TemplateResult => {
    const change = sending((box) =>
      roll(workspace, dice, kind, { seed, size, [name]: box.valueAsNumber }, box),
    );
    const value =
      name === 'seed' && last.text !== workspace.session.doc.input ? '' : String(last[name]);
    return html`<label><span class="quiet">${label}</span>
      <input id=${name} type="number" inputmode="numeric" placeholder="–" min=${least} max=${most} ${following(value)} @change=${change} />
    </label>`;
  };
  return html`<div class="random" role="group" aria-label=${text.roll}>
    ${field('seed', text.seed, 0, LARGEST_SEED)}
    ${field('size', text.size, last.leastSize, last.mostSize)}
    <button id="roll" @click=${(): unknown => roll(workspace, dice, kind, { size })}>${text.again}</button>
  </div>`;
}
