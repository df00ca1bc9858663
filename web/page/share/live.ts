// The dialog's parts for figures that can be played: links, embeds and files.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { elementSnippet, iframeSnippet, standalonePage } from '../../share/snippets.ts';
import { download } from '../../views/download.ts';
import {
  copyField,
  documentButton,
  kindButtons,
  linkWarnings,
  predictField,
  viewFields,
} from './fields.ts';
import type { Sharing } from './sharing.ts';

/** The very page that an iframe would show. A new frame each time keeps the browser's history clean. */
function preview({ links, text }: Sharing): unknown {
  if (!links) return nothing;
  return keyed(
    links.embed,
    html`<iframe class="share-preview" title=${text.preview} src="embed.html${links.embed}"></iframe>`,
  );
}

export function linkPart(sharing: Sharing): TemplateResult {
  const link = sharing.pageLink;
  return html`${link ? copyField(sharing, sharing.text.link, link) : nothing}${predictField(sharing)}${linkWarnings(sharing)}${preview(sharing)}`;
}

export function embedPart(sharing: Sharing): TemplateResult {
  const { site, links, choices, text } = sharing;
  const address = `${site}embed.html${links?.embed}`;
  const code = {
    iframe: (): string => iframeSnippet(address, sharing.title),
    address: (): string => address,
    element: (): string => elementSnippet(site, sharing.embedded),
  };
  return html`<div class="share-row">
      ${kindButtons(sharing, ['iframe', 'address', 'element'], choices.embed, (embed) => sharing.choose({ embed }))}
      ${viewFields(sharing)}
    </div>
    ${links ? copyField(sharing, text.code, code[choices.embed]()) : nothing}
    ${linkWarnings(sharing)}${preview(sharing)}`;
}

/** Loaded as a script, since a page that was opened from disk may not fetch. */
function embedScript(): Promise<string> {
  const script = Object.assign(document.createElement('script'), { src: 'embed-text.js' });
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.onload = (): void => resolve(script.dataset.embed ?? '');
    script.onerror = reject;
  }).finally(() => script.remove()) as Promise<string>;
}

export function filePart(sharing: Sharing, failed: () => void): TemplateResult {
  const { text } = sharing;
  const save = (script: string): void => {
    const page = standalonePage(script, sharing.embedded, sharing.title, sharing.site);
    download('pathlight.html', new Blob([page], { type: 'text/html' }));
  };
  return html`<div class="share-row">${documentButton(sharing)}<span class="quiet">${text.documentHelp}</span></div>
    <div class="share-row">
      <button id="save-page" @click=${(): unknown => embedScript().then(save, failed)}>${text.pageFile}</button>
      <span class="quiet">${text.pageHelp}</span>
    </div>
    <div class="share-row">${viewFields(sharing)}</div>
    ${preview(sharing)}`;
}
