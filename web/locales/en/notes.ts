export const en = {
  open: 'Add notes or a caption',
  choice: 'Note to change',
  fresh: 'New note',
  caption: 'Caption',
  captionHelp: 'Shown in place of the sentence',
  at: 'Place',
  text: 'Your words',
  steps: 'Steps',
  allSteps: 'all steps',
  badSteps: 'Write one step, or a range such as 4-6.',
  late: (last: number): string => `This run ends at step ${last}.`,
  remove: 'Remove the note',
  done: 'Done',
  pointerHint: 'Point at a vertex, an edge or a cell, then write.',
  keyboardHint: 'Type a place above, such as B, A->B or 2,3.',
  stray: (places: string): string =>
    `A note points at ${places}, which is not in the picture. Move or remove it from Share.`,
};
