import { en } from './en/homework.ts';
import { ko } from './ko/homework.ts';

export const homeworkText = { en, ko };
