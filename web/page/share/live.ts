// The dialog's parts for figures that can be played: links, embeds and files.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { elementSnippet, iframeSnippet, standalonePage } from '../../share/snippets.ts';
import { download } from '../../views/handing/download.ts';
import { loadScript } from '../../views/handing/script.ts';
import {
  copyField,
  documentButton,
  kindButtons,
  linkWarnings,
  openingFields,
  siteField,
  viewFields,
} from './fields.ts';
import { isLocal, type Links, type Sharing } from './sharing.ts';

/** The very page that an iframe would show. A new frame each time keeps the browser's history clean. */
function preview({ links: { made }, text }: Sharing): unknown {
  const fragment = made?.value?.embed;
  if (!fragment) return nothing;
  return keyed(
    fragment,
    html`<iframe class="share-preview" title=${text.preview} src="embed.html${fragment}"></iframe>`,
  );
}

export function linkPart(sharing: Sharing): TemplateResult {
  return html`<div class="share-row">${openingFields(sharing)}</div>
    ${siteField(sharing)}
    ${copyField(sharing, sharing.text.link, (links) => sharing.pageLink(links) ?? '')}
    ${linkWarnings(sharing)}${preview(sharing)}`;
}

export function embedPart(sharing: Sharing): TemplateResult {
  const code = (links: Links): string => {
    if (!links) return '';
    const { site, choices } = sharing;
    const address = `${site}embed.html${links.embed}`;
    if (choices.embed === 'element') return elementSnippet(site, sharing.embedded);
    return choices.embed === 'iframe' ? iframeSnippet(address, sharing.title) : address;
  };
  return html`<div class="share-row">
      ${kindButtons(sharing, ['iframe', 'address', 'element'], sharing.choices.embed, (embed) => sharing.choose({ embed }))}
      ${openingFields(sharing)}
    </div>
    <div class="share-row">${viewFields(sharing)}</div>
    ${siteField(sharing)}${copyField(sharing, sharing.text.code, code)}
    ${linkWarnings(sharing)}${preview(sharing)}`;
}

export function filePart(sharing: Sharing, failed: () => void): TemplateResult {
  const { text } = sharing;
  const save = ({ dataset: { embed: script = '' } }: HTMLScriptElement): void => {
    // A link to this computer would be dead for the file's readers.
    const site = isLocal(sharing.site) ? '' : `${sharing.site}index.html`;
    const page = standalonePage(script, sharing.embedded, sharing.title, site);
    download('pathlight.html', new Blob([page], { type: 'text/html' }));
  };
  return html`<div class="share-row">${openingFields(sharing)}</div>
    <div class="share-row">${documentButton(sharing)}<span class="quiet">${text.documentHelp}</span></div>
    <div class="share-group">
      <div class="share-row">
        <button id="save-page" @click=${(): unknown => loadScript('embed-text.js').then(save, failed)}>${text.pageFile}</button>
        <span class="quiet">${text.pageHelp}</span>
      </div>
      <div class="share-row">${viewFields(sharing)}</div>
    </div>
    ${preview(sharing)}`;
}
