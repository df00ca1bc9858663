import type { PageMode } from '../page-mode.ts';
import { ownMode } from './index.ts';
import { ownText } from './words.ts';

export const ownPage = (mode: PageMode): PageMode => ({
  ...ownMode(mode),
  name: (_, language) => ownText[language].name,
  exercise: () => null,
  diagram: undefined,
  editable: undefined,
});
