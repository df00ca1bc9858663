import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatDistance } from '../../../wasm/src/distance.ts';
import * as edits from '../../document/graph-edits.ts';
import { graphText } from '../../i18n/graph.ts';
import { iconButton } from '../../views/icons.ts';
import type { GraphEditor } from './editor.ts';
import type { GraphScene } from './facts.ts';
import { fitsPicture } from './limits.ts';

const NUMBER = /^[-+−]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Enter and Escape end the editing, unless they belong to a Korean syllable being composed. */
function closer(editor: GraphEditor): (event: KeyboardEvent) => void {
  return (event) => {
    const field = event.target as HTMLInputElement;
    if (event.isComposing) return;
    if (event.key === 'Escape') field.value = field.defaultValue;
    else if (event.key !== 'Enter') return;
    field.blur();
    if (event.key === 'Escape' || field.reportValidity()) editor.finish();
  };
}

export function graphTools(editor: GraphEditor, scene: GraphScene): TemplateResult {
  const text = graphText[scene.language];
  const { directed } = scene.recording.shape;
  return html`
    <button ?disabled=${!fitsPicture(scene.recording.shape)} @click=${(): unknown => editor.addVertex(scene)}>${text.addVertex}</button>
    <label><input type="checkbox" .checked=${directed}
      @change=${(): unknown => editor.host.session.change({ directed: !directed })} />${text.directed}</label>`;
}

export function vertexTools(
  editor: GraphEditor,
  scene: GraphScene,
  vertex: number,
): TemplateResult {
  const text = graphText[scene.language];
  const { session } = editor.host;
  const { labels } = scene.recording.shape;
  const label = labels[vertex];
  const isTarget = scene.doc.target === label;
  const check = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const name = field.value.trim();
    field.setCustomValidity(
      name === label || (name !== '' && !labels.includes(name)) ? '' : text.nameTaken,
    );
  };
  const rename = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const name = field.value.trim();
    if (name !== label && field.reportValidity()) session.edit(edits.renameVertex(label, name));
  };
  const join = ({ target }: Event): unknown =>
    editor.join(label, labels[(target as HTMLSelectElement).selectedIndex - 1]);
  return html`${keyed(
    label,
    html`
    <input class="name" aria-label=${text.name} value=${label} autocomplete="off" @input=${check} @change=${rename} @keydown=${closer(editor)} />
    <button aria-pressed=${vertex === scene.recording.source} @click=${(): unknown => session.change({ source: label })}>${text.makeSource}</button>
    <button aria-pressed=${isTarget} @click=${(): unknown => session.change({ target: isTarget ? '' : label })}>${text.makeTarget}</button>
    <select class="join" aria-label=${text.edgeTo} @change=${join}>
      <option>${text.edgeTo}</option>${labels.map((other) => html`<option>${other}</option>`)}
    </select>
    ${iconButton('delete', text.delete, () => editor.remove())}`,
  )}`;
}

export function edgeTools(editor: GraphEditor, scene: GraphScene, edge: number): TemplateResult {
  const text = graphText[scene.language];
  const { session } = editor.host;
  const { weights, scale, directed } = scene.recording.shape;
  const reweigh = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const weight = field.value.trim().replace(',', '.');
    field.setCustomValidity(NUMBER.test(weight) ? '' : text.badWeight);
    if (field.validity.valid) session.edit(edits.reweighEdge(edge, weight), field);
  };
  return html`${keyed(
    edge,
    html`
    <label>${text.weight}<input class="name" value=${formatDistance(weights[edge], scale)} autocomplete="off"
      @input=${reweigh} @keydown=${closer(editor)} /></label>
    ${directed ? html`<button @click=${(): unknown => session.edit(edits.reverseEdge(edge))}>${text.reverse}</button>` : nothing}
    ${iconButton('delete', text.delete, () => editor.remove())}`,
  )}`;
}
