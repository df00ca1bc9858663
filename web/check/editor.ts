import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { javaLanguage } from '@codemirror/lang-java';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Tongue } from '../../wasm/src/web.ts';

export interface EditorSettings {
  /** Another one gets an undo history of its own. */
  subject: string;
  code: string;
  tongue: Tongue;
  label: string;
  hint: string;
  /** The lines of the step on show and of a fault, or 0. */
  lit: number;
  faulty: number;
  write(code: string): void;
  run(): void;
}

const LANGUAGES = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
  cpp: cppLanguage,
  java: javaLanguage,
};

function marks({ lit, faulty }: EditorSettings): Extension {
  return EditorView.decorations.compute(['doc'], ({ doc }) => {
    const marked = Object.entries({ lit, faulty }).filter(([, at]) => at > 0 && at <= doc.lines);
    const ranges = marked.map(([name, at]) =>
      Decoration.line({ class: name }).range(doc.line(at).from),
    );
    return Decoration.set(ranges, true);
  });
}

/** `<pathlight-editor>`. The page holds the code, and hands it back with each drawing. */
export class CodeEditor extends HTMLElement {
  #settings!: EditorSettings;
  #view: EditorView | undefined;
  readonly #parts = { language: new Compartment(), marks: new Compartment() };

  set settings(settings: EditorSettings) {
    const before = this.#settings;
    this.#settings = settings;
    this.#view ??= new EditorView({ parent: this, root: document });
    const differs = (...names: (keyof EditorSettings)[]): boolean =>
      names.some((name) => before?.[name] !== settings[name]);
    if (differs('subject')) this.#view.setState(this.#state());
    const { doc } = this.#view.state;
    const isOther = !doc.eq(this.#view.state.toText(settings.code));
    const effects = [
      ...(differs('tongue', 'label') ? [this.#parts.language.reconfigure(this.#language())] : []),
      ...(differs('lit', 'faulty') ? [this.#parts.marks.reconfigure(marks(settings))] : []),
    ];
    const changes = isOther ? { from: 0, to: doc.length, insert: settings.code } : undefined;
    // Not through the view, which would take this for typing.
    if (changes || effects.length > 0)
      this.#view.update([this.#view.state.update({ changes, effects, userEvent: 'handed' })]);
    if (differs('lit', 'faulty')) this.reveal(differs('lit') ? settings.lit : settings.faulty);
  }

  /** Not `scrollIntoView`, which would move the page too. */
  reveal(line: number): void {
    this.#view?.requestMeasure({
      read: (view) =>
        line > 0 &&
        line <= view.state.doc.lines &&
        view.lineBlockAt(view.state.doc.line(line).from),
      write(block, { scrollDOM: box }) {
        if (!block) return;
        const top = block.top - box.scrollTop;
        if (top < block.height || top + 2 * block.height > box.clientHeight)
          box.scrollTop = block.top - box.clientHeight / 2;
      },
    });
  }

  #language(): Extension {
    const { tongue, label, hint } = this.#settings;
    const attributes = { id: 'code', 'aria-label': label, 'data-own-undo': '', tabindex: '0' };
    return [LANGUAGES[tongue], placeholder(hint), EditorView.contentAttributes.of(attributes)];
  }

  #state(): EditorState {
    const run = (): boolean => {
      this.#settings.run();
      return true;
    };
    const typed = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions[0].isUserEvent('handed'))
        this.#settings.write(state.doc.toString());
    });
    return EditorState.create({
      doc: this.#settings.code,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), indentUnit.of('    '), bracketMatching()],
        keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        // The page opens a dropped file.
        EditorView.domEventHandlers({
          drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
        }),
        [syntaxHighlighting(classHighlighter), typed],
        this.#parts.language.of(this.#language()),
        this.#parts.marks.of(marks(this.#settings)),
      ],
    });
  }
}
