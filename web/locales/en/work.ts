import { count } from '../../../wasm/src/web.ts';

export const en = {
  title: 'My work',
  empty: 'Nothing yet. Whatever you type, draw or open is kept here.',
  limits: (megabytes: number, versions: number): string =>
    `Kept in this browser only, until its site data is cleared. An input may have ${megabytes} MB. Past ${versions} versions of one work, older ones are thinned out.`,
  code: 'Code',
  onShow: 'open now',
  open: (name: string): string => `Open ${name}`,
  edit: 'More',
  rename: 'Rename',
  name: 'Name',
  download: 'Download',
  delete: 'Delete',
  deleted: 'Deleted.',
  bringBack: 'Bring it back',
  versions: (all: number): string => count(String(all), 'version'),
  back: 'All my work',
  more: 'Show more',
  guest: {
    title: 'Shared figure',
    untouched: 'Your own work is untouched.',
    changed: 'Your changes to it are kept in My work.',
    back: 'Back to my work',
    keep: 'Make this my work',
  },
  /** What only the playground has to say. */
  messages: {
    'storage-refused':
      'This browser would not store your work: its storage is full or turned off. Download what you need from My work before you close this tab.',
    'tab-not-kept':
      'This browser would not store this tab’s state, so a reload may open other work and forget undo.',
    'too-large-to-keep':
      'This input is over 5 MB, too large to keep in My work. After a reload you will have to open it again.',
    'was-not-kept':
      'The input that was open could not be kept: it was over 5 MB, or storage was refused. Open it again; this is your earlier work.',
    'autosave-unreadable':
      'Some saved work is damaged or from a newer Pathlight. It is in My work as it was, and can be downloaded.',
    'version-gone': 'This version is no longer there. Another tab may have deleted it.',
    'load-failed': 'A part of the site could not be loaded. Check the connection.',
    'one-file': 'Open one file at a time, or a .gr file together with its .co file.',
    cancelled: 'Cancelled. What is on show is unchanged.',
  },
};
