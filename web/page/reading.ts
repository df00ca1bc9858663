// How the text was read, with every guess as a list that changes it.

import { html, nothing, type TemplateResult } from 'lit';
import { FORMATS } from '../../wasm/src/formats.ts';
import type { Language, Message } from '../../wasm/src/messages/index.ts';
import { lookUp } from '../../wasm/src/messages/table.ts';
import { CHOICES, type Guess, guessesIn, type OptionName } from '../../wasm/src/reading.ts';
import type { Recording } from '../../wasm/src/recording.ts';
import { explain } from '../i18n/player.ts';
import { readingText } from '../i18n/reading.ts';
import type { Session } from '../player/session.ts';
import { type Choice, choiceField } from './fields.ts';

/** Worth offering for a table even where nothing was guessed, since a guess can be missed. */
const FOR_TABLES: OptionName[] = ['separator', 'skip', 'header', 'decimal'];

export function notesOf({ shown }: Session): Message[] {
  const recording = shown?.recording;
  if (recording?.kind === 'graph') return recording.shape.notes;
  return recording && 'notes' in recording ? recording.notes : [];
}

/** The format that a graph was read in; undefined for a board. */
export function formatOf(recording: Recording): string | undefined {
  if (recording.kind === 'graph') return recording.shape.format;
  const ground = recording.kind === 'flood' ? recording.ground : null;
  return ground?.kind === 'network' ? ground.format : undefined;
}

/** Large or small. */
export const isGraph = (recording: Recording): boolean => formatOf(recording) !== undefined;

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
  const found = isUnread || !shown ? '' : (formatOf(shown.recording) ?? 'grid');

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

  const isTable = doc.mode === 'graph' && ['', 'edges', 'contest', 'matrix'].includes(found);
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
      ${doc.mode === 'graph' ? format : nothing}${fields(guesses)}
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
