import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Language } from '../../wasm/src/web.ts';
import type { Program } from '../listings/sources.ts';
import { explain, playerText } from '../locales/figure.ts';
import { chosenProblem } from '../modes/documents.ts';
import { modeOf } from '../modes/index.ts';
import type { Editor, EditorHost, Mode } from '../modes/mode.ts';
import { Latest } from '../player/latest.ts';
import { Part } from '../player/part.ts';
import type { Playback } from '../player/playback.ts';
import type { Session, Shown } from '../player/session.ts';
import { historyKey, isTextBox } from '../views/controls/boxes.ts';
import { iconButton } from '../views/controls/icons.ts';
import { againButton, oldMark, taskView } from '../views/controls/task.ts';
import { transport, transportKey } from '../views/controls/transport.ts';
import { CodePanel, wantedLanguage } from '../views/panels/code.ts';
import { type Actions, type Scene, stillScene } from '../views/picture/scene.ts';
import type { NoteEditor } from './note-editor.ts';
import { noticesOf } from './notices.ts';
import { PlaygroundLink } from './playground-link.ts';
import type { Quiz } from './quiz.ts';
import { type Drawer, sideView, type Tab } from './side.ts';
import { adoptStyles } from './styles.ts';

const quizPart = new Part(() => import('./quiz.ts'));
const notesPart = new Part(() => import('../modes/notes.ts'));
const noteEditorPart = new Part(() => import('./note-editor.ts'));

const QUICK_MS = 40;

/** What the player tells its screen. */
export interface ScreenSettings {
  session: Session;
  playback: Playback;
  language: Language;
  editable: boolean;
  /** Without the legend, the sentence and the transport. */
  bare: boolean;
  hasBadNotes: boolean;
  /** Set while the reader is to predict the run: what ends that. */
  endPrediction: (() => void) | null;
  /** The panels to show, by name; null for all. */
  panels: string[] | null;
  /** The listing's language until the reader picks one. */
  code: string | null;
  tabs: Tab[];
  /** The playground's address; empty for no link. */
  playground: string;
}

/** All that the reader sees and touches, and the state that belongs to the reader alone. */
export class Screen extends LitElement implements Actions {
  static properties: PropertyDeclarations = { settings: { attribute: false } };

  declare settings: ScreenSettings;
  query = '';
  /** From the first prediction on. */
  quiz: Quiz | undefined;
  readonly #parts = new Latest<Part<unknown>[], unknown>(
    (_, ...parts) => Promise.all(parts.map((part) => part.load())),
    () => this.requestUpdate(),
  );
  readonly #code = new CodePanel(this);
  readonly #link = new PlaygroundLink(() => this.requestUpdate());
  #tab = 'run';
  readonly #drawer: Drawer = {
    name: '',
    open: (name) => {
      this.#drawer.name = name;
      this.requestUpdate();
    },
  };
  #hovered = -1;
  #pinned = -1;
  #options = new Set<string>();
  #announcement = '';
  #editing: { session: Session; mode: Mode; editor: Editor } | null = null;
  #noting: NoteEditor | null = null;
  #lastRecording: unknown;
  /** The notices that the reader has put away. */
  #dismissed = '';

  get scene(): Scene | null {
    const { session, language } = this.settings;
    const pointed = this.#hovered >= 0 ? this.#hovered : this.#pinned;
    return (
      session.shown && { ...stillScene(session.shown, language), pointed, options: this.#options }
    );
  }

  /** Resolves when it is drawn, with whatever parts that takes. */
  async settled(): Promise<void> {
    await this.updateComplete;
    await this.#parts.settled();
    await this.updateComplete;
  }

  seek(step: number): void {
    this.settings.playback.seek(step);
  }

  hover(index: number): void {
    if (index === this.#hovered || this.quiz?.active) return;
    this.#hovered = index;
    this.requestUpdate();
  }

  pin(index: number): void {
    if (this.quiz?.active) return void this.quiz.pick(index);
    this.#pinned = index === this.#pinned ? -1 : index;
    this.requestUpdate();
  }

  toggle(option: string): void {
    if (!this.#options.delete(option)) this.#options.add(option);
    this.requestUpdate();
  }

  get change(): Actions['change'] {
    const { session, editable } = this.settings;
    return editable && !this.quiz?.active ? (fields): unknown => session.change(fields) : undefined;
  }

  search(query: string): void {
    this.query = query;
    this.requestUpdate();
  }

  current(): Promise<Shown | null> {
    return this.settings.session.settled();
  }

  openTab(name: string): void {
    this.#tab = name;
    this.requestUpdate();
  }

  /** Until the author is done, the picture takes notes in place of edits. */
  async writeNotes(): Promise<void> {
    const [{ NoteEditor }] = await Promise.all([noteEditorPart.load(), notesPart.load()]);
    const host = this.#editorHost();
    this.#noting = new NoteEditor(host, () => {
      this.#noting = null;
      host.refresh();
      host.focus('.picture');
    });
    host.refresh();
    host.focus('.note-tools select');
  }

  protected createRenderRoot(): HTMLElement {
    return this;
  }

  /** A quick run is waited for, since drawing the old picture once more would only hold it up. */
  protected async scheduleUpdate(): Promise<void> {
    const { session } = this.settings;
    if (session.isOld && session.task?.slow === false)
      await Promise.race([session.settled(), new Promise((go) => setTimeout(go, QUICK_MS))]);
    super.scheduleUpdate();
  }

  protected willUpdate(): void {
    const { session, playback, endPrediction } = this.settings;
    const recording = session.shown?.recording;
    const mode = recording && modeOf(recording);
    if (this.#noting?.host.session !== session || endPrediction) this.#noting = null;
    const notes = (session.doc.notes || this.#noting) && notesPart;
    if (mode && this.isConnected)
      adoptStyles(
        this.getRootNode() as ShadowRoot,
        mode.styles.concat(notes?.value?.noteStyles ?? []),
      );
    const listing = this.#program?.sources[wantedLanguage(this.settings.code)];
    const parts = [mode && this.#editorPart(mode), endPrediction && quizPart, listing, notes];
    const missing = parts.filter((part) => part && !part.value) as Part<unknown>[];
    if (missing.length > 0) this.#parts.want(...missing);
    else this.#parts.drop();

    if (quizPart.value)
      this.quiz ??= new quizPart.value.Quiz(this, () => this.settings.endPrediction?.());
    if (!endPrediction) session.answers = null;
    this.quiz?.follow(session, endPrediction && playback.range);
    // An index means something only in the recording that it was taken from.
    if (recording !== this.#lastRecording || this.quiz?.active) this.#hovered = this.#pinned = -1;
    this.#lastRecording = recording;
  }

  /** The sentence and the panels would give the first answer away. */
  get #awaitsQuiz(): boolean {
    return this.settings.endPrediction !== null && !this.quiz && !this.#parts.error;
  }

  /** The one to show. A run with a mistake in it has none. */
  get #program(): Program | undefined {
    const { session, panels, language } = this.settings;
    const { recording, replay } = { ...session.shown };
    if (!recording || recording.mistake || !replay?.stepCount || panels?.includes('code') === false)
      return undefined;
    return modeOf(recording).program?.(recording, language);
  }

  #editorPart(mode: Mode): Mode['editor'] {
    const { session, editable } = this.settings;
    // Beside another run, a map still takes a new route.
    const isWanted = editable || (session.owner && mode.backdrop);
    return isWanted && (mode.editsProblems || !chosenProblem(session.doc))
      ? mode.editor
      : undefined;
  }

  #editorFor(mode: Mode): Editor | null {
    const { session } = this.settings;
    if (this.#noting) return this.#noting;
    const make = this.#editorPart(mode)?.value;
    if (!make || this.quiz?.active) return null;
    if (this.#editing?.session === session && this.#editing.mode === mode)
      return this.#editing.editor;
    this.#editing = { session, mode, editor: make(this.#editorHost()) };
    return this.#editing.editor;
  }

  #editorHost(): EditorHost {
    return {
      session: this.settings.session,
      playing: () => this.settings.playback.playing,
      refresh: () => this.requestUpdate(),
      focus: async (selector) => {
        await this.updateComplete;
        const control = this.querySelector<HTMLElement>(selector);
        control?.focus({ preventScroll: true });
        if (control instanceof HTMLInputElement) control.select();
      },
      announce: (text) => {
        this.#announcement = text;
        this.requestUpdate();
      },
    };
  }

  #key(event: KeyboardEvent): void {
    const { session, playback, editable } = this.settings;
    const target = event.composedPath()[0] as Element;
    if (this.quiz?.active) return;
    const takesKeys =
      target.closest('.transport, .picture') &&
      !isTextBox(target) &&
      !target.matches(event.key === ' ' ? 'button, select' : 'select');
    if (!(editable && historyKey(session, event)) && !(takesKeys && transportKey(playback, event)))
      return;
    event.preventDefault();
    event.stopPropagation();
  }

  #toolbar(scene: Scene, editor: Editor): TemplateResult {
    const { session } = this.settings;
    const text = playerText[scene.language];
    const hint = editor.hints(scene).pointer;
    return html`<div class="tools" part="tools">
      <span class="history">
        ${iconButton('undo', text.undo, () => session.undo(), session.history.canUndo)}
        ${iconButton('redo', text.redo, () => session.redo(), session.history.canRedo)}
      </span>
      ${editor.tools(scene)}
      <span class="hint" title=${hint}>${hint}</span>
    </div>`;
  }

  /** Where edits make them come and go, they lie over the picture, so that nothing moves. */
  #notices(scene: Scene, mode: Mode): TemplateResult {
    const { session, editable, language, hasBadNotes } = this.settings;
    const work = session.error ? session : this.#parts;
    const { error } = work;
    const usual = (): string[] => [
      ...(hasBadNotes ? [playerText[language].messages['bad-notes']()] : []),
      ...noticesOf(scene),
      // A reader can do nothing about a stray note.
      ...((editable && notesPart.value?.strayNotes(scene, mode)) || []),
    ];
    const all = error ? [explain(error, language)] : session.task?.slow ? [] : usual();
    const floats = editable && !scene.recording.mistake;
    if (all.join() !== this.#dismissed) this.#dismissed = '';
    const dismiss = (): void => {
      this.#dismissed = all.join();
      this.requestUpdate();
    };
    const close = floats && !error && iconButton('close', playerText[language].dismiss, dismiss);
    const notices = (this.#dismissed ? [] : all).map(
      (notice) =>
        html`<p><span>${notice}</span>${againButton(work, language)}${close || nothing}</p>`,
    );
    return html`<div class=${floats ? 'over' : nothing}>
      <div class="notices ${error ? 'error' : ''}" part="notices" role="status">${notices}</div>
      ${oldMark(session.isOld, language)}${taskView(session.task, language)}
    </div>`;
  }

  #figure(scene: Scene, mode: Mode): TemplateResult {
    const { session, playground, bare } = this.settings;
    const editor = this.#editorFor(mode);
    const legend = mode
      .legend(scene)
      .map(({ look, text }) => html`<span><i class="swatch ${look}"></i>${text}</span>`);
    return html`<div class="figure">
      ${editor && this.settings.editable ? this.#toolbar(scene, editor) : nothing}
      ${this.#notices(scene, mode)}
      <pathlight-stage part="picture" .scene=${scene} .mode=${mode} .editor=${editor} .actions=${this}
        .notes=${notesPart.value} .subject=${session.generation}
        .link=${this.#link.view(playground, { doc: session.doc, step: session.step, language: scene.language })}></pathlight-stage>
      ${bare ? nothing : html`<div class="legend" part="legend">${scene.pointed >= 0 ? html`<b class="inspection">${mode.inspect(scene)}</b>` : legend}</div>`}
      ${this.quiz?.active ? this.quiz.view(scene, mode) : this.#narration(scene, mode)}
    </div>`;
  }

  /** There is no picture yet, or the first text was faulty. */
  #waiting(): TemplateResult {
    const { session, language, editable } = this.settings;
    const { error, history } = session;
    const text = playerText[language];
    const undo = html`<button data-act="undo" @click=${(): unknown => session.undo()}>${text.undo}</button>`;
    return html`<div class="figure waiting ${error ? 'error' : ''}">
      <p role="status">${error ? explain(error, language) : text.loading}</p>
      ${againButton(session, language)}${error && editable && history.canUndo ? undo : nothing}
      ${taskView(session.task, language)}
    </div>`;
  }

  #narration(scene: Scene, mode: Mode): TemplateResult | typeof nothing {
    const { playback, bare } = this.settings;
    const { caption } = scene.doc;
    if (this.#awaitsQuiz || (bare && !caption)) return nothing;
    const isStill = scene.isFilm && scene.replay.stepCount === 1;
    return html`${isStill || bare ? nothing : transport(scene, playback, mode.roundName(scene))}
      <p class="sentence" part="sentence" aria-live=${playback.racing ? 'off' : 'polite'}>${caption || mode.sentence(scene)}</p>`;
  }

  protected render(): TemplateResult {
    const { scene } = this;
    const { session, language, panels: wanted } = this.settings;
    const text = playerText[language];
    const mode = scene && modeOf(scene.recording);
    const program = this.#program;
    const panels =
      scene && mode && !this.#awaitsQuiz
        ? [
            ...mode.panels(scene, this),
            ...(program
              ? [this.#code.panel(scene, program, wantedLanguage(this.settings.code))]
              : []),
          ]
        : [];
    const tabs = [{ name: 'run', title: text.run }, ...this.settings.tabs];
    const open = tabs.some(({ name }) => name === this.#tab) ? this.#tab : 'run';
    return html`<div class="player ${session.isOld ? 'outdated' : ''}" part="player" lang=${language} @keydown=${this.#key}>
      ${scene && mode ? this.#figure(scene, mode) : this.#waiting()}
      ${sideView(
        panels.filter(
          (panel) =>
            (wanted?.includes(panel.name) ?? true) && !(scene && this.quiz?.hides(panel, scene)),
        ),
        tabs,
        open,
        (name) => this.openTab(name),
        this.#drawer,
      )}
      <p class="unseen-text" aria-live="polite">${this.#announcement}</p>
    </div>`;
  }
}
