import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { Ground, TaleRecording } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import type { Point } from '../../views/picture/camera.ts';
import { EYE } from '../board/editor.ts';
import { Looking, type Moment } from '../board/looking.ts';
import { corners } from '../board/marks.ts';
import type { Editor, EditorHost } from '../mode.ts';
import { addVertex, canGrow, join, moveEnd, paintCell, type Splice, spliced } from './edits.ts';
import { groundNumber, groundOf, type TaleScene } from './facts.ts';
import { viewIn } from './views.ts';
import { labelIn, named } from './words.ts';

const en = {
  brushes: 'Brush',
  value: 'Value',
  weight: 'Weight',
  addVertex: '+ Vertex',
  faces: {
    cell: 'Paint',
    point: 'Plant',
    pair: 'Join',
    weighted: 'Join',
    hang: 'Move',
    start: 'Start',
    goal: 'Goal',
  } as Record<string, string>,
  hints: {
    cell: 'Tap a cell to write the brush on it.',
    point: 'Tap a cell to mark or clear it.',
    pair: 'Tap one, then another, to join or part them.',
    weighted: 'Tap two to join them at this weight. If they are already, it parts them.',
    hang: 'Tap a vertex, then its new parent.',
    end: 'Tap a number to put that end there.',
    none: 'Change this input as text.',
  },
  keyboard: 'Arrow keys move, and Enter uses the brush.',
  refused: 'The problem does not allow that.',
};

const ko: typeof en = {
  brushes: '도구',
  value: '값',
  weight: '가중치',
  addVertex: '+ 정점',
  faces: {
    cell: '칠하기',
    point: '심기',
    pair: '잇기',
    weighted: '잇기',
    hang: '옮기기',
    start: '출발',
    goal: '도착',
  },
  hints: {
    cell: '칸을 누르면 고른 값을 적습니다.',
    point: '칸을 누르면 표시하거나 지웁니다.',
    pair: '두 곳을 차례로 누르면 잇거나 끊습니다.',
    weighted: '두 곳을 누르면 이 가중치로 잇고, 이미 그렇다면 끊습니다.',
    hang: '정점을 누른 뒤 새 부모를 누르세요.',
    end: '수를 누르면 그곳으로 옮깁니다.',
    none: '이 입력은 텍스트로 고치세요.',
  },
  keyboard: '방향키로 움직이고 Enter로 도구를 씁니다.',
  refused: '문제의 조건에 맞지 않아 바꾸지 않았습니다.',
};

type Sort = keyof typeof en.hints;

function sortOf(ground: Ground | undefined): Sort {
  if (!ground?.editing || ground.kind === 'tree') return 'none';
  if (ground.kind === 'line') return 'end';
  if (ground.kind === 'board' && !ground.goesByMarks)
    return ground.editing.cells.length > 0 ? 'cell' : 'point';
  const { isTree, hasWeights } = ground.editing.lists[0] ?? {};
  return isTree ? 'hang' : hasWeights ? 'weighted' : 'pair';
}

/** What a cell may hold, if that is few enough for a button each. */
function cellValues({ editing }: Ground): string[] {
  const [low, high] = editing?.values ?? [0, 0];
  if (editing?.letters?.length) return editing.letters;
  return high - low < 4 ? Array.from({ length: high - low + 1 }, (_, at) => String(low + at)) : [];
}

export class TaleEditor implements Editor<TaleRecording> {
  readonly #looking = new Looking(matchMedia('(pointer: coarse)').matches);
  /** Its place among the brushes of the ground. */
  #brush = 0;
  #number = 1;
  #cursor = 0;
  /** The first of two that are to be joined, and the run in which it was chosen. */
  #held: { state: number; run: unknown } | undefined;
  #refusedIn: unknown;

  constructor(private readonly host: EditorHost) {}

  #brushes(scene: TaleScene): string[] {
    const [ground, { faces }] = [groundOf(scene), { en, ko }[scene.language]];
    const sort = sortOf(ground);
    if (!ground || sort === 'none') return [];
    if (sort === 'end') return [faces.start, faces.goal];
    if (sort === 'cell' && cellValues(ground).length > 0) return cellValues(ground);
    const hasTwoLists = ground.kind === 'graph' && ground.editing?.lists.length === 2;
    return hasTwoLists ? ['0', '1'].map((list) => named(scene, 'list', list)) : [faces[sort]];
  }

  tools(scene: TaleScene): TemplateResult {
    const [ground, text, brushes] = [
      groundOf(scene),
      { en, ko }[scene.language],
      this.#brushes(scene),
    ];
    if (!ground || brushes.length === 0) return html``;
    const looks = this.#looks;
    const choose = (brush: number): void => {
      if (brush >= 0) this.#brush = brush;
      this.#held = this.#refusedIn = undefined;
      this.#looking.choose(brush < 0 ? 'look' : 'brush', this.#moment);
      this.host.refresh();
    };
    const button = (face: unknown, brush: number, name = String(face)): TemplateResult =>
      html`<button type="button" title=${name} aria-label=${name} aria-pressed=${brush < 0 ? looks : !looks && brush === this.#brush % brushes.length} @click=${(): void => choose(brush)}>${face}</button>`;
    const isFree = sortOf(ground) === 'cell' && cellValues(ground).length === 0;
    const typed = ({ target }: Event): void => {
      this.#number = Math.trunc((target as HTMLInputElement).valueAsNumber) || 0;
      choose(this.#brush);
    };
    return html`<div class="segments board-brushes tale-brushes" role="group" aria-label=${text.brushes}>
        ${button(EYE, -1, panelText[scene.language].look)}${brushes.map((face, at) => button(face, at))}
      </div>
      ${isFree || ground.editing?.lists[0]?.hasWeights ? html`<input class="tale-number" type="number" min="0" data-own-undo aria-label=${isFree ? text.value : text.weight} title=${isFree ? text.value : text.weight} .value=${String(this.#number)} @change=${typed} />` : nothing}
      ${canGrow(ground) ? html`<button type="button" @click=${(): unknown => this.#edit(scene, (_, now) => addVertex(now))}>${text.addVertex}</button>` : nothing}`;
  }

  hints(scene: TaleScene): { pointer: string; keyboard: string } {
    const [text, sort] = [{ en, ko }[scene.language], sortOf(groundOf(scene))];
    const usual =
      sort !== 'none' && this.#looks ? panelText[scene.language].lookHint : text.hints[sort];
    return {
      pointer: this.#refusedIn === scene.doc.input ? text.refused : usual,
      keyboard: sort === 'none' ? usual : text.keyboard,
    };
  }

  overlay(scene: TaleScene): SVGTemplateResult {
    const view = viewIn(scene);
    const mark = (state: number, name: string): unknown => {
      const at = state >= 0 && view.centre(state);
      return at ? corners({ x: at.x * scene.zoom.x, y: at.y * scene.zoom.y }, name) : nothing;
    };
    return svg`${mark(this.#cursor, 'board-cursor')}${mark(this.#heldIn(scene), 'tale-held')}`;
  }

  approach(byTouch: boolean): void {
    if (byTouch === this.#looking.byTouch) return;
    this.#looking.byTouch = byTouch;
    this.host.refresh();
  }

  grab(): null {
    return null;
  }

  tap(scene: TaleScene, at: Point): void {
    const state = viewIn(scene).locate(at);
    if (state >= 0 && !this.#looks) this.#use(scene, state);
  }

  key(scene: TaleScene, { key }: KeyboardEvent): boolean {
    const ground = groundOf(scene);
    if (!ground || sortOf(ground) === 'none') return false;
    const row = ground.kind === 'board' ? ground.columns : 1;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[key];
    if (move === undefined && key !== 'Enter') return false;
    this.#cursor = Math.min(Math.max(this.#cursor + (move ?? 0), 0), ground.count - 1);
    if (move === undefined) this.#use(scene, this.#cursor);
    this.host.announce(labelIn(scene, this.#cursor));
    return true;
  }

  get #moment(): Moment {
    const { shown, step } = this.host.session;
    return { run: shown?.recording, step, playing: this.host.playing() };
  }

  get #looks(): boolean {
    return this.#looking.at(this.#moment);
  }

  #heldIn({ recording }: TaleScene): number {
    return this.#held?.run === recording ? this.#held.state : -1;
  }

  #use(scene: TaleScene, state: number): void {
    const [sort, held, number] = [sortOf(groundOf(scene)), this.#heldIn(scene), this.#number];
    const brush = this.#brush % this.#brushes(scene).length;
    this.#cursor = state;
    this.#held = this.#refusedIn = undefined;
    if (sort === 'end') void this.#edit(scene, (_, ground) => moveEnd(ground, brush, state));
    else if (sort === 'cell' || sort === 'point')
      void this.#edit(scene, (input, ground) =>
        paintCell(input, ground, state, cellValues(ground)[brush] ?? String(number)),
      );
    else if (held < 0) this.#held = { state, run: scene.recording };
    else if (held !== state)
      void this.#edit(scene, (input, ground) => join(input, ground, [held, state], number, brush));
    this.host.refresh();
  }

  /** An edit that the problem refuses is taken back, so that the next one has an input to work on. */
  async #edit(
    scene: TaleScene,
    splices: (input: string, ground: Ground) => Splice[],
  ): Promise<void> {
    const [{ session }, number] = [this.host, groundNumber(scene)];
    const isKept = await session.edit<TaleRecording>(
      (doc, { grounds }) => {
        const input = grounds[number]
          ? spliced(doc.input, splices(doc.input, grounds[number]))
          : doc.input;
        return input === doc.input ? null : { ...doc, input };
      },
      {},
      { mustRun: true },
    );
    if (isKept) return;
    this.#refusedIn = session.doc.input;
    this.host.announce({ en, ko }[scene.language].refused);
  }
}
