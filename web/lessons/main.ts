// The script of the static pages keeps the site for use offline, and brings the index of problems to
// life. Their figures need just figure.js.

import { isFoundBy, passedProblems } from '../offline/practice.ts';
import { Updates } from '../offline/updates.ts';

new Updates((document.currentScript as HTMLScriptElement).src);

const items = [...document.querySelectorAll<HTMLElement>('[data-problem]')];
const search = document.querySelector<HTMLInputElement>('#find');

function update(): void {
  const passed = passedProblems();
  for (const item of items) {
    item.hidden = !isFoundBy(search?.value ?? '', item.dataset.names ?? '');
    item.classList.toggle('passed', passed.includes(item.dataset.problem ?? ''));
  }
  for (const topic of document.querySelectorAll<HTMLElement>('.topic'))
    topic.hidden = !topic.querySelector('[data-problem]:not([hidden])');
  document.querySelector('#none-found')?.toggleAttribute(
    'hidden',
    items.some(({ hidden }) => !hidden),
  );
}

search?.removeAttribute('hidden');
search?.addEventListener('input', update);
// A check may pass in another tab, or before Back brings this page up again.
for (const event of ['pageshow', 'storage']) addEventListener(event, update);
update();
