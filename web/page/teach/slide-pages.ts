// Prints slides in the page's place, one to a sheet.

import { html, render } from 'lit';
import { SLIDE } from '../../share/slides/deck.ts';

/** Leaves printing as it was. */
export function removePages(): void {
  const root = document.getElementById('slide-pages');
  for (const { src } of root?.querySelectorAll('img') ?? []) URL.revokeObjectURL(src);
  root?.remove();
}

/** The pages stay until they are removed, since some browsers print only after `print` returns. */
export async function printPages(pages: Blob[]): Promise<void> {
  const root = Object.assign(document.createElement('div'), { id: 'slide-pages' });
  // These rules come and go with the pages, since a worksheet is printed on ordinary paper.
  render(
    html`<style>
        @page { size: ${SLIDE.width}pt ${SLIDE.height}pt; margin: 0; }
        @media print {
          html body { display: block; max-width: none; min-height: 0; margin: 0; padding: 0; }
          body > :not(#slide-pages) { display: none !important; }
        }
      </style>${pages.map((page) => html`<img alt="" src=${URL.createObjectURL(page)} />`)}`,
    root,
  );
  document.body.append(root);
  await Promise.allSettled([...root.querySelectorAll('img')].map((image) => image.decode()));
  if (root.isConnected) print();
}
