import { type Algorithm, algorithmName } from '../../../wasm/src/web.ts';

export const en = {
  homework: 'Homework',
  set: 'Set homework',
  mark: 'Mark homework',
  kind: (kind: string): string =>
    algorithmName(kind.replace(/^grid-|-guided$/, '') as Algorithm, 'en') +
    (kind.startsWith('grid-') ? ' on a grid' : ''),
  caveat:
    'What this cannot prevent: a student can run Pathlight on their own input, mark their own code before handing it in, or use another’s id. Use it for practice, not as an exam.',
  copied: 'Copied.',
  notCopied: 'This browser would not copy it. Select the text, and copy it yourself.',

  title: 'Title',
  exercise: (number: number): string => `Exercise ${number}`,
  algorithm: 'Algorithm',
  add: 'Add an exercise',
  remove: 'Remove',
  link: 'The link for all students',
  copyLink: 'Copy the link',
  tryIt: 'Try it as a student',
  keepLink:
    'Keep the link that you send: marking needs it. Any change here, to the title too, makes another homework with other inputs.',

  id: 'Your id',
  idHelp:
    'Type it as your teacher has it. Your exercises are made from it, so another id gets other ones.',
  begin: 'Begin',
  changeId: 'Change',
  saved: 'Your answers are kept in this browser. Open the same link to go on.',
  unsaved:
    'This browser would not store your answers. Save the file or copy the code before you leave.',
  typing:
    'Type inf for ∞. A tie broken otherwise than an exercise says is marked right too. If your run ends before the steps do, leave the rest empty.',
  carry: 'Fill from above',
  handIn: 'Hand in',
  answered: (done: number, all: number): string => `You have answered ${done} of ${all} steps.`,
  handInHelp: 'Nothing is sent from here: give your teacher the code or the file.',
  code: 'Your code',
  copyCode: 'Copy the code',
  saveFile: 'Save as a file',

  sentLink: 'The link that you sent',
  earlier: 'Homework that you have set',
  paste: 'Paste the codes here, with any text around them, or drop the files on this page',
  pasted: 'Pasted text',
  chooseFiles: 'Choose files',
  forgetFiles: (count: number): string => `Take out the files (${count})`,
  notMarked: 'Not marked',
  line: (line: number): string => `, line ${line}`,
  refusals: {
    none: 'no code was found in it.',
    damaged: 'the code is damaged or cut short. Ask for it again.',
    newer: 'the code is from a newer Pathlight. Update, and try again.',
    foreign: 'the code is for another homework.',
    repeated: 'the same answers came again, and count once.',
    replaced: 'other answers came under this id later in the list, and those are marked.',
  },
  students: (count: number): string => `${count} ${count === 1 ? 'student' : 'students'}`,
  student: 'Student',
  total: 'Total',
  outOf: 'Out of',
  marksHelp:
    'A step that follows from the student’s own step before it gets one mark. Choose a student to see their first wrong step.',
  saveCsv: 'Save as CSV',
  common: 'Commonest errors',
  firstWrong: 'First wrong step',
  allRight: 'Every step is right.',
  allSteps: 'All steps',
  wrote: (box: string, written: string, right: string): string =>
    `“${box}” has ${written}, and should have ${right}.`,
  faults: {
    order: 'Not the one that comes next',
    missed: 'An improvement was missed',
    needless: 'A distance changed that should have stayed',
    number: 'A wrong number',
    predecessor: 'A wrong predecessor',
    queue: 'A wrong queue',
    blank: 'Left empty',
    surplus: 'A step after the run has ended',
  },
  messages: {
    'homework-damaged': 'This is no homework link, or it was cut short. Copy the whole link again.',
    'homework-newer': 'This homework was set with a newer Pathlight. Update, and open it again.',
  },
};
