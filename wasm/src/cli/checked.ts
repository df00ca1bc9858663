import type { Report } from '../check/check.ts';
import { findingText } from '../messages/findings.ts';
import type { Language, Message } from '../messages/index.ts';
import { stepFaultText } from '../messages/step-faults.ts';

export interface Checked {
  report: Report;
  step: Message | null;
  link: string | null;
}

/** The sentences under the verdict. The watched run may repeat one of the check's. */
export function findingsOf({ report, step }: Checked, language: Language): string[] {
  const sentences = findingText(report, language);
  return [...new Set(step ? [...sentences, stepFaultText(step, language)] : sentences)];
}
