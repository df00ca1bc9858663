import type { Language } from '../messages/index.ts';
import type { Algorithm, Recording } from '../recording/recording.ts';

export interface Problem {
  name: string;
  /** The number by which it is commonly cited; may be empty. */
  number: string;
  title: Record<Language, string>;
  /** A small input. */
  example: string;
  /** The kind of its recording. */
  view: Exclude<Recording['kind'], 'flood'>;
  algorithm: Algorithm;
}
