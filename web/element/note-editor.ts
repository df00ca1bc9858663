// Takes the place of a mode's editor while the author writes notes and a caption.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { type FigureNote, noteRange } from '../document/notes.ts';
import { outside } from '../layout/text.ts';
import { noteText } from '../locales/notes.ts';
import { modeOf } from '../modes/index.ts';
import type { Editor, EditorHost } from '../modes/mode.ts';
import { isDue, spotNamed } from '../modes/notes.ts';
import { following } from '../views/controls/boxes.ts';
import { iconButton } from '../views/controls/icons.ts';
import type { Point } from '../views/picture/camera.ts';
import type { Scene } from '../views/picture/scene.ts';
import type { Spot } from '../views/picture/spot.ts';

const CAPTION = -1;
const LONGEST = 200;
/** How far from a place a tap may land, in pixels. */
const SLACK = 14;

const typed = ({ target }: Event): string => (target as HTMLInputElement).value.trim();

const spotsIn = (scene: Scene, sought: Point | string): Spot[] =>
  modeOf(scene.recording).spots?.(scene, sought) ?? [];

export class NoteEditor implements Editor {
  /** A note's index, any index past the last for a new one, or `CAPTION`. */
  #chosen = Number.POSITIVE_INFINITY;
  /** A new note, until it has both a place and words. */
  #draft: FigureNote = { at: '', text: '' };
  /** Changes with each choice, so that the boxes start afresh. */
  #visit = 0;
  /** What is typed in one stay in a box is one step of undo. */
  #typing = {};

  constructor(
    readonly host: EditorHost,
    readonly leave: () => void,
  ) {}

  get #notes(): FigureNote[] {
    return this.host.session.doc.notes ?? [];
  }

  get #note(): FigureNote {
    return this.#notes[this.#chosen] ?? this.#draft;
  }

  #choose(chosen: number, at = ''): void {
    this.#chosen = chosen;
    this.#draft = { at, text: '' };
    this.#visit++;
    this.host.refresh();
  }

  #store(notes: FigureNote[], gesture?: object): void {
    this.host.session.change({ notes: notes.length > 0 ? notes : undefined }, gesture);
  }

  #write(fields: Partial<FigureNote>, gesture?: object): void {
    const notes = [...this.#notes];
    const note = { ...this.#note, ...fields };
    if (note.at && note.text) {
      this.#chosen = Math.min(this.#chosen, notes.length);
      this.#draft = { at: note.at, text: '' };
      notes[this.#chosen] = note;
      this.#store(notes, gesture);
    } else if (this.#chosen >= notes.length) this.#draft = note;
    else if (!note.text) {
      // It is a draft again, so that other words can follow in the same box.
      this.#store(notes.toSpliced(this.#chosen, 1), gesture);
      [this.#chosen, this.#draft] = [Number.POSITIVE_INFINITY, note];
    }
    this.host.refresh();
  }

  #remove(): void {
    this.#store(this.#notes.filter((_, index) => index !== this.#chosen));
    this.#choose(Number.POSITIVE_INFINITY);
  }

  #noteFields({ language, replay }: Scene): TemplateResult {
    const [text, note] = [noteText[language], this.#note];
    const setSteps = (event: Event): void => {
      const [box, steps] = [event.target as HTMLInputElement, typed(event)];
      const [range, last] = [noteRange(steps), replay.stepCount - 1];
      box.setCustomValidity(!range ? text.badSteps : range[0] > last ? text.late(last) : '');
      if (box.reportValidity()) this.#write({ steps: steps || undefined });
    };
    return html`<input name="at" autocomplete="off" aria-label=${text.at} placeholder=${text.at} ${following(note.at)}
        @change=${(event: Event): void => this.#write({ at: typed(event) })} />
      <input name="text" class="words" autocomplete="off" maxlength=${LONGEST} aria-label=${text.text} placeholder=${text.text} ${following(note.text)}
        ?data-live=${note.at !== ''} @input=${(event: Event): void => this.#write({ text: typed(event) }, this.#typing)} />
      <input name="steps" autocomplete="off" aria-label=${text.steps} title=${text.badSteps} placeholder=${text.allSteps} ${following(note.steps ?? '')}
        @change=${setSteps} />
      ${iconButton('delete', text.remove, () => this.#remove(), note !== this.#draft)}`;
  }

  #captionField({ language }: Scene): TemplateResult {
    const [text, { session }] = [noteText[language], this.host];
    const write = (event: Event): unknown =>
      session.change({ caption: typed(event) || undefined }, this.#typing);
    return html`<input name="caption" class="words" autocomplete="off" maxlength=${LONGEST} aria-label=${text.caption}
      placeholder=${text.captionHelp} ${following(session.doc.caption ?? '')} data-live @input=${write} />`;
  }

  tools(scene: Scene): TemplateResult {
    const [text, notes] = [noteText[scene.language], this.#notes];
    const chosen = Math.min(this.#chosen, notes.length);
    const option = (index: number, name: string): TemplateResult =>
      html`<option value=${index} .selected=${live(index === chosen)}>${name}</option>`;
    const choose = ({ target }: Event): void =>
      this.#choose(Number((target as HTMLSelectElement).value));
    return html`<span class="note-tools" @focusin=${(): unknown => (this.#typing = {})}>
      <select aria-label=${text.choice} @change=${choose}>
        ${option(notes.length, text.fresh)}${option(CAPTION, text.caption)}
        ${notes.map((note, index) => option(index, `${note.at}: ${note.text}`))}
      </select>
      ${keyed(this.#visit, chosen === CAPTION ? this.#captionField(scene) : this.#noteFields(scene))}
      <button class="primary" data-act="leave-notes" @click=${this.leave}>${text.done}</button>
    </span>`;
  }

  hints({ language }: Scene): { pointer: string; keyboard: string } {
    const { pointerHint, keyboardHint } = noteText[language];
    return { pointer: pointerHint, keyboard: keyboardHint };
  }

  overlay(scene: Scene): SVGTemplateResult {
    const { at } = this.#note;
    const spot = at ? spotNamed(spotsIn(scene, at), at) : undefined;
    const ring = ({ x, y, halfWidth, radius }: Spot): SVGTemplateResult =>
      svg`<rect class="note-choice" x=${x - halfWidth - 4} y=${y - radius - 4} width=${2 * halfWidth + 8} height=${2 * radius + 8} rx=${radius + 4} />`;
    return svg`<g class="noting">${spot ? ring(spot) : nothing}</g>`;
  }

  grab(): null {
    return null;
  }

  tap(scene: Scene, at: Point, target: Element): void {
    // A finger leaves the focus in a box, whose words belong to the note chosen before.
    ((target.getRootNode() as ShadowRoot).activeElement as HTMLElement | null)?.blur();
    const spots = spotsIn(scene, at).filter(({ names }) => names.length > 0);
    const pixel = { x: at.x * scene.zoom.x, y: at.y * scene.zoom.y };
    const gaps = spots.map((spot) => outside({ ...spot, text: '' }, pixel));
    const least = gaps.reduce((a, b) => Math.min(a, b), SLACK);
    const { note, edge } = { ...target.closest<SVGElement>('[data-note], [data-edge]')?.dataset };
    const spot = spots.find((each) => each.edge === Number(edge)) ?? spots[gaps.indexOf(least)];
    // Words that were written first are for this place.
    if (spot && this.#note === this.#draft && this.#draft.text) this.#write({ at: spot.names[0] });
    else if (note) this.#choose(Number(note));
    else if (spot) {
      const old = this.#notes.findIndex(
        (each) => isDue(each, scene.replay.index) && spotNamed(spots, each.at) === spot,
      );
      this.#choose(old < 0 ? Number.POSITIVE_INFINITY : old, spot.names[0]);
    } else return;
    this.host.focus('.note-tools .words');
  }

  key(): boolean {
    return false;
  }
}
