// A tab's own state as text, for a reload: what it has open, its undo history, a comparison, a quiz.

import * as v from 'valibot';
import { ALGORITHMS } from '../../../wasm/src/web.ts';
import { MODE_NAMES } from '../../document/doc.ts';
import { writeStored } from '../../document/link.ts';
import { readStored } from '../../document/stored.ts';
import { failure } from '../../player/latest.ts';
import type { Moment, Session } from '../../player/session.ts';
import { draftOf } from './keeper.ts';
import { idOf, versionSchema } from './library.ts';
import type { Workspace } from './workspace.ts';

/** A browser gives a tab 2.5 million characters or more. Each list of texts here gets this many. */
const SHARE = 120_000;

const mode = v.picklist(MODE_NAMES);
const language = v.picklist(['en', 'ko']);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Its document is in `text`, or is too long for that and is the `version` of My work, or is lost. */
const momentSchema = v.object({
  work: v.string(),
  step: count,
  text: v.optional(v.string()),
  version: v.optional(v.string()),
});
type SavedMoment = v.InferOutput<typeof momentSchema>;

const sessionSchema = v.object({
  past: v.array(momentSchema),
  present: momentSchema,
  future: v.array(momentSchema),
  answers: v.nullable(
    v.object({
      first: count,
      at: count,
      marks: v.array(v.object({ guess: v.union([v.number(), v.string()]), remark: v.string() })),
    }),
  ),
});
type SavedSession = v.InferOutput<typeof sessionSchema>;

const tabSchema = v.object({
  own: v.object({ mode, language }),
  predicting: v.boolean(),
  rival: v.nullable(v.picklist(ALGORITHMS)),
  rivalStep: count,
  sessions: v.array(sessionSchema),
  guest: v.nullable(
    v.object({
      session: sessionSchema,
      language: v.nullable(language),
      detour: v.nullable(mode),
      visit: v.string(),
    }),
  ),
  codes: v.array(v.object({ problem: v.string(), text: v.string(), work: v.string() })),
  checking: v.optional(
    v.object({ hasCode: v.boolean(), printed: v.string(), isOpen: v.optional(v.boolean(), false) }),
  ),
  unsaved: v.array(v.object({ version: versionSchema, text: v.string() })),
});
type SavedTab = v.InferOutput<typeof tabSchema>;

/** The last items that fit in a share. One that would fill it alone is passed over. */
function lastThatFit<T>(items: T[], sizeOf: (item: T) => number): T[] {
  let room = SHARE;
  const fits = (item: T): boolean => {
    room -= sizeOf(item);
    return room >= 0;
  };
  return items
    .filter((item) => sizeOf(item) <= SHARE)
    .reverse()
    .filter(fits)
    .reverse();
}

const momentSize = ({ doc }: Moment): number =>
  doc.input.length + (doc.run?.length ?? 0) + 20 * doc.positions.length + 250;
/** A long one is only named. Reading it back takes time, so it still counts for something. */
const savedSize = (moment: Moment): number =>
  momentSize(moment) <= SHARE ? momentSize(moment) : SHARE / 8;
const textSize = ({ text }: { text: string }): number => text.length;

const versions = new WeakMap<Moment['doc'], string | undefined>();

function savedMoment(moment: Moment): SavedMoment {
  const { doc, work, step } = moment;
  if (momentSize(moment) <= SHARE)
    return { work, step, text: writeStored({ doc, step, language: 'en' }) };
  if (!versions.has(doc)) {
    const draft = draftOf(moment);
    versions.set(doc, draft ? idOf(draft) : undefined);
  }
  return { work, step, version: versions.get(doc) };
}

function savedSession({ history, moment, answers }: Session): SavedSession {
  const [past, future] = [history.past, history.future].map((moments) =>
    lastThatFit(moments, savedSize).map(savedMoment),
  );
  return { past, present: savedMoment(moment), future, answers };
}

export function writeTab(workspace: Workspace): string {
  const { own, predicting, rival, rivalStep, guest, codes, checking, library } = workspace;
  return JSON.stringify({
    own,
    predicting,
    rival,
    rivalStep,
    sessions: workspace.sessions.map(savedSession),
    guest: guest && { ...guest, session: savedSession(guest.session) },
    checking: checking.printed.length <= SHARE ? checking : undefined,
    codes: lastThatFit(codes.all, textSize),
    unsaved: lastThatFit([...library.unsaved.values()], textSize),
  } satisfies SavedTab);
}

async function momentOf(
  { library }: Workspace,
  { work, step, text, version }: SavedMoment,
): Promise<Moment[]> {
  try {
    return [{ work, step, doc: readStored(text ?? (await library.read(version ?? '')) ?? '').doc }];
  } catch {
    return [];
  }
}

/** Where the present document could not be kept, the one before it opens, with a word on why. */
async function sessionOf(
  workspace: Workspace,
  saved: SavedSession,
  start: (moment: Moment) => Session,
): Promise<Session | null> {
  const read = async (moments: SavedMoment[]): Promise<Moment[]> =>
    (await Promise.all(moments.map((moment) => momentOf(workspace, moment)))).flat();
  const [past, [present], future] = await Promise.all(
    [saved.past, [saved.present], saved.future].map(read),
  );
  if (!present && saved.present.work) workspace.warn(failure('was-not-kept').error);
  const moment = present ?? past.pop();
  if (!moment) return null;
  const session = start(moment);
  Object.assign(session.history, { past, future });
  if (present) session.answers = saved.answers;
  return session;
}

/** `visit` is what the browser's history says of this page: the guest comes back only if it is its. */
export async function readTab(workspace: Workspace, text: string, visit: unknown): Promise<void> {
  const { success, output: tab } = v.safeParse(v.pipe(v.string(), v.parseJson(), tabSchema), text);
  if (!success) return;
  Object.assign(workspace.own, tab.own);
  Object.assign(workspace.checking, tab.checking);
  for (const { version, text } of tab.unsaved) void workspace.library.restore(version, text);
  for (const code of tab.codes) workspace.codes.restore(code);
  for (const saved of tab.sessions)
    await sessionOf(workspace, saved, (moment) => workspace.restore(moment));
  const { guest, predicting, rival, rivalStep } = tab;
  if (guest) {
    const start = (moment: Moment): Session => workspace.sessionFor(moment, true);
    const session = guest.visit === visit && (await sessionOf(workspace, guest.session, start));
    if (!session) return;
    workspace.guest = { ...guest, session };
  }
  Object.assign(workspace, { predicting, rival, rivalStep });
}
