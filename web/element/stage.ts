import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { playerText } from '../locales/figure.ts';
import type { Drag, Editor, Mode } from '../modes/mode.ts';
import type * as Notes from '../modes/notes.ts';
import { iconButton } from '../views/controls/icons.ts';
import { type Camera, type Point, type Size, zoomed } from '../views/picture/camera.ts';
import type { Actions, Scene } from '../views/picture/scene.ts';
import { Backdrop } from './backdrop.ts';
import { Gestures, type Surface } from './gestures.ts';
import { Motion } from './motion.ts';

const ZOOM_STEP = 1.3;

/** The picture, with its camera. It draws into the player's shadow root, whose styles it shares. */
export class Stage extends LitElement implements Surface {
  static properties: PropertyDeclarations = {
    scene: { attribute: false },
    mode: { attribute: false },
    editor: { attribute: false },
    actions: { attribute: false },
    subject: { attribute: false },
    notes: { attribute: false },
    link: { attribute: false },
  };

  declare scene: Scene;
  declare mode: Mode;
  declare editor: Editor | null;
  declare actions: Actions;
  /** The camera starts afresh when this changes. */
  declare subject: unknown;
  /** Shown in the corner opposite the zoom buttons. */
  declare link: unknown;
  /** What draws the author's notes, once it has been loaded. */
  declare notes: typeof Notes | undefined;

  /** A stage whose camera moves with this one's. */
  twin: Stage | undefined;

  readonly #backdrop = new Backdrop();
  readonly #motion = new Motion(this);
  #size: Size = { width: 0, height: 0 };
  /** Set once the reader moves the camera or edits the picture; until then the picture is fitted. */
  #held: Camera | null = null;
  #fitted: Camera = { zoom: { x: 1, y: 1 }, offset: { x: 0, y: 0 } };
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    // A phone's keyboard changes only the height, and must not move what is being edited.
    if (contentRect.width !== this.#size.width) this.#held = null;
    this.#size = contentRect;
    this.requestUpdate();
  });

  get camera(): Camera {
    return this.#held ?? this.#fitted;
  }

  set camera(camera: Camera) {
    this.#move(camera);
  }

  #move(camera: Camera | null): void {
    for (const stage of [this, this.twin ?? this]) {
      stage.#held = camera;
      stage.requestUpdate();
    }
  }

  /** The scene as it is drawn. */
  get view(): Scene {
    return { ...this.scene, screen: this.#size, zoom: this.camera.zoom };
  }

  fit(): void {
    this.#move(null);
  }

  grab(at: Point): Drag | null {
    if (!this.editor) return null;
    if (this.mode.outgrown) this.#held = this.camera;
    return this.editor.grab(this.view, at);
  }

  tap(at: Point, target: Element): void {
    // On a map a tap chooses an end, and means nothing else.
    if (!this.editor || !this.mode.backdrop) this.actions.pin(this.mode.locate(this.view, at));
    this.editor?.tap(this.view, at, target);
  }

  hover(at: Point | null): void {
    this.actions.hover(at ? this.mode.locate(this.view, at) : -1);
  }

  connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected createRenderRoot(): HTMLElement {
    return this;
  }

  protected willUpdate(changed: Map<string, unknown>): void {
    if (!this.hasUpdated) this.#size = { width: this.clientWidth, height: this.clientHeight };
    const before = changed.get('scene') as Scene | undefined;
    if (
      changed.has('subject') ||
      changed.has('mode') ||
      (this.#held && before && this.#outgrown(before))
    )
      this.#held = null;
    if (!this.#held && this.#size.width > 0) this.#fitted = this.mode.fit(this.view);
  }

  /** Whether the picture has changed so that the camera that is held no longer suits it. */
  #outgrown(before: Scene): boolean {
    const { recording, doc } = this.scene;
    if (before.recording === recording && before.doc === doc) return false;
    const [{ zoom, offset }, screen] = [this.camera, this.#size];
    const within = (pixel: number, extent: number): boolean => pixel >= 0 && pixel <= extent;
    const isInSight = ({ x, y }: Point): boolean =>
      within(x * zoom.x + offset.x, screen.width) && within(y * zoom.y + offset.y, screen.height);
    // The fit of a board or a map depends on nothing but its extent.
    const framing = (scene: Scene): string => JSON.stringify(this.mode.fit({ ...scene, screen }));
    return (
      this.mode.outgrown?.(before, this.scene, isInSight) ?? framing(before) !== framing(this.scene)
    );
  }

  protected firstUpdated(): void {
    new Gestures(this.querySelector('.picture') as SVGElement, this);
  }

  protected updated(changed: Map<string, unknown>): void {
    const [canvas, painter] = [this.querySelector('canvas'), this.mode.backdrop?.(this.scene)];
    const moving = this.#held !== null && !changed.has('scene');
    if (canvas && painter) this.#backdrop.draw(canvas, painter, this.camera, this.#size, moving);
    this.#motion.follow(this.view, this.mode, this.camera.offset);
  }

  #zoom(factor: number): void {
    this.camera = zoomed(
      this.camera,
      { x: this.#size.width / 2, y: this.#size.height / 2 },
      factor,
    );
  }

  /** The button goes with the held camera, and its focus would be lost. */
  #refit(): void {
    this.fit();
    this.querySelector<SVGElement>('.picture')?.focus({ preventScroll: true });
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.editor?.key(this.view, event))
      return;
    event.preventDefault();
    event.stopPropagation();
  }

  protected render(): TemplateResult {
    const { view, mode, editor, notes } = this;
    const { x, y } = this.camera.offset;
    const text = playerText[view.language];
    const hints = editor?.hints(view);
    return html`
      ${mode.backdrop?.(view) ? html`<canvas class="backdrop" aria-hidden="true" @transitionend=${(): void => this.requestUpdate()}></canvas>` : nothing}
      <svg class="picture ${editor ? 'editable' : ''}" tabindex="0" role=${editor ? 'application' : 'img'}
        aria-label="${text.picture}. ${hints?.keyboard ?? mode.result(view)}" aria-description=${notes?.notesAloud(view) || nothing} @keydown=${this.#key}
        @pointerover=${({ pointerType }: PointerEvent): void => editor?.approach?.(pointerType === 'touch')}>
        <g class="camera" transform="translate(${x} ${y})">${mode.picture(view)}${editor?.overlay(view)}${notes?.noteMarks(view, mode, { x, y })}</g>
      </svg>
      ${hints ? html`<p class="keyboard-hint" aria-hidden="true">${hints.keyboard}</p>` : nothing}
      ${this.link}
      <div class="zoom">
        ${this.#held ? iconButton('fit', text.fit, () => this.#refit()) : nothing}
        ${iconButton('plus', text.zoomIn, () => this.#zoom(ZOOM_STEP))}
        ${iconButton('minus', text.zoomOut, () => this.#zoom(1 / ZOOM_STEP))}
      </div>`;
  }
}
