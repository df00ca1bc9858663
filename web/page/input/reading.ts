// How the text was read, with every guess as a list that changes it.

import { html, nothing, type TemplateResult } from 'lit';
import type { Language, Message } from '../../../wasm/src/web.ts';
import {
  CHOICES,
  FORMATS,
  type Guess,
  guessesIn,
  lookUp,
  type OptionName,
} from '../../../wasm/src/web.ts';
import { explain } from '../../locales/figure.ts';
import { readingText } from '../../locales/page.ts';
import { desks, pageModeOf } from '../../modes/page.ts';
import type { Session } from '../../player/session.ts';
import { type Choice, choiceField } from '../parts/fields.ts';

/** Worth offering for a table even where nothing was guessed, since a guess can be missed. */
const FOR_TABLES: OptionName[] = ['separator', 'skip', 'header', 'decimal'];

function readingOf({ shown }: Session): { notes: Message[]; format?: string } | undefined {
  return shown ? pageModeOf(shown.recording).reading?.(shown.recording) : undefined;
}

export const notesOf = (session: Session): Message[] => readingOf(session)?.notes ?? [];

/** The format that a graph, large or small, was read in; undefined for a board. */
export const formatOf = (session: Session): string | undefined => readingOf(session)?.format;

export function guessField(
  session: Session,
  language: Language,
  { option, value, choices }: Guess,
  id = `read-${option}`,
): TemplateResult {
  const text = readingText[language];
  // A column's name is the user's own word.
  const own = ['from', 'to', 'weight'].includes(option);
  const name = (choice: string): string =>
    own && choice !== 'none' ? choice : lookUp(text.values, choice || 'auto');
  const all = choices.map((choice): Choice => [choice, choice === '' ? text.auto : name(choice)]);
  return choiceField(id, text.options[option], all, value, (choice) =>
    session.change({ reading: { ...session.doc.reading, [option]: choice } }),
  );
}

export function readingView(session: Session, language: Language): TemplateResult | typeof nothing {
  const { doc, error, shown } = session;
  const text = readingText[language];
  const isUnread = error !== null || session.task?.slow;
  const notes = isUnread ? [] : notesOf(session);
  const guesses = guessesIn(notes).filter(({ option }) => option !== 'moves');
  const found = isUnread || !shown ? '' : (formatOf(session) ?? 'grid');

  const formats = FORMATS.map((format): Choice => [format, text.values[format]]);
  const automatic =
    doc.format === 'auto' && found ? `${lookUp(text.values, found)} (${text.auto})` : text.auto;
  const format = choiceField(
    'read-format',
    text.options.format,
    [['auto', automatic], ...formats],
    doc.format,
    (choice) => session.change({ format: choice, reading: {} }),
  );

  const { hasFormats } = desks[doc.mode];
  const isTable = hasFormats && ['', 'edges', 'contest', 'matrix'].includes(found);
  const set = Object.keys(doc.reading) as OptionName[];
  const others = [...new Set([...(isTable ? FOR_TABLES : []), ...(error ? set : [])])]
    .filter((option) => !guesses.some((guess) => guess.option === option))
    .map((option): Guess => {
      const value = doc.reading[option] ?? '';
      return { option, value, choices: [...new Set(['', ...CHOICES[option], value])] };
    });
  const fields = (all: Guess[]): TemplateResult[] =>
    all.map((guess) => guessField(session, language, guess));
  const told = notes.filter((note) => guessesIn([note]).length === 0);
  return html`<div class="reading" role="group" aria-label=${text.title}>
      ${hasFormats ? format : nothing}${fields(guesses)}
    </div>
    <p id="text-status" class=${error ? 'error' : 'quiet'}>${(error ? [error] : told).map((note) => explain(note, language)).join(' ')}</p>
    ${
      others.length > 0
        ? html`<details ?open=${error?.code === 'unclear-decimal' || (error !== null && set.length > 0)}>
            <summary>${text.more}</summary><div class="reading">${fields(others)}</div>
          </details>`
        : nothing
    }`;
}
