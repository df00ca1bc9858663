import type { TemplateResult } from 'lit';

export interface Panel {
  /** The word for it in the element's `panels` attribute. */
  name: 'queue' | 'distances' | 'code';
  title: string;
  /** Shown at the far end of the title's row. */
  aside?: TemplateResult | string;
  body: TemplateResult;
}
