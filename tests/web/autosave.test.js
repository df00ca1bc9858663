import { expect, test } from 'vitest';
import { newDoc } from '../../web/document/doc.ts';
import { writeStored } from '../../web/document/link.ts';
import { Autosave } from '../../web/page/autosave.ts';
import { Workspace } from '../../web/page/workspace.ts';

function visit(items) {
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
  };
  const workspace = new Workspace(() => new Promise(() => {}), 'en');
  return { workspace, autosave: new Autosave(() => storage, workspace) };
}

test("an idle tab leaves another tab's work alone", () => {
  const items = {
    'pathlight.doc.graph': writeStored({ doc: newDoc({ input: 'a b' }), step: 0, language: 'en' }),
  };
  const [idle, busy] = [visit(items), visit(items)];
  busy.workspace.session.change({ input: 'c d' });
  busy.autosave.save();
  idle.autosave.save();
  expect(visit(items).workspace.session.doc.input).toBe('c d');
});

test('a save from a newer release is reported and never overwritten', () => {
  const items = { 'pathlight.doc.graph': '{"pathlight":99}' };
  const { workspace, autosave } = visit(items);
  workspace.session.change({ input: 'c d' });
  autosave.save();
  expect(workspace.warning.code).toBe('autosave-unreadable');
  expect(items['pathlight.doc.graph']).toBe('{"pathlight":99}');
});

test('storage that refuses is reported', () => {
  const workspace = new Workspace(() => new Promise(() => {}), 'en');
  new Autosave(() => {
    throw new Error('denied');
  }, workspace);
  expect(workspace.warning.code).toBe('autosave-failed');
});
