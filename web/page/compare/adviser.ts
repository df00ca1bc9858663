import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from 'lit';
import type { Advice, Algorithm, AlgorithmFacts } from '../../../wasm/src/web.ts';
import { algorithmName, factsOf, type Language, searchOf } from '../../../wasm/src/web.ts';
import { explain } from '../../locales/figure.ts';
import { adviserText, compareText } from '../../locales/page.ts';
import { pageModeOf } from '../../modes/page.ts';
import { Latest } from '../../player/latest.ts';
import type { Shown } from '../../player/session.ts';
import controls from '../../views/controls/controls.css';
import { oldMark } from '../../views/controls/task.ts';
import { engine } from '../engine/client.ts';
import type { Workspace } from '../work/workspace.ts';
import styles from './adviser.css';
import { compareWith } from './rival.ts';

/** The mistake that it is to run an algorithm on weights that break its condition. */
const ANYWAY: Partial<Record<AlgorithmFacts['needs'], string>> = {
  equal: 'bfs-on-weights',
  'zero-or-one': 'zero-one-first-sight',
  'no-negative': 'settle-once',
};

/** What an algorithm does on this graph, or what keeps it from running. */
function finding({ objection, counts }: Advice, language: Language): string {
  const text = adviserText[language];
  if (!objection) return counts ? text.work(counts.pops, counts.relaxations) : text.tooLong;
  const { code, line, values } = objection;
  if (!code.startsWith('needs-') || line === 0) return explain(objection, language);
  return (code === 'needs-equal' ? text.unequalEdge : text.edge)(
    line,
    values[0],
    values[1].replace('-', '−'),
  );
}

/** The algorithms, held against the graph on show. */
class Adviser extends LitElement {
  static styles: CSSResultGroup = [controls, styles].map(unsafeCSS);
  static properties: PropertyDeclarations = {
    workspace: { attribute: false, hasChanged: () => true },
  };

  declare workspace: Workspace;
  readonly #advice = new Latest<[Shown], Advice[]>(
    (task, { doc }) => engine.ask('advise', doc, task),
    () => this.requestUpdate(),
  );
  /** A closed tab has no width, and must cost an edit nothing. */
  #open = false;

  constructor() {
    super();
    new ResizeObserver(([{ contentRect }]) => {
      this.#open = contentRect.width > 0;
      this.requestUpdate();
    }).observe(this);
  }

  protected willUpdate(): void {
    this.#ask();
  }

  #ask(): void {
    const { shown, isOld } = this.workspace.session;
    if (this.#open && !isOld && shown && pageModeOf(shown.recording).drawnSize)
      this.#advice.want(shown);
    else this.#advice.drop();
  }

  #actions({ algorithm }: Advice, running: Algorithm): TemplateResult {
    const { workspace } = this;
    const { language } = workspace;
    const text = adviserText[language];
    const inUse = algorithm === running;
    return html`<span class="choices">
      <button data-act="compare" ?hidden=${inUse} @click=${(): void => compareWith(workspace, algorithm)}>${compareText[language].compare}</button>
      <button data-act="use" aria-pressed=${inUse} @click=${(): unknown => inUse || workspace.session.change({ algorithm })}>${inUse ? text.inUse : text.use}</button>
    </span>`;
  }

  #anyway({ algorithm }: Advice): TemplateResult | typeof nothing {
    const { session, language } = this.workspace;
    const mistake = ANYWAY[factsOf(algorithm).needs];
    if (!mistake || factsOf(algorithm).isDrawnOnly) return nothing;
    const run = (): unknown => session.restart({ mistake }, Number.MAX_SAFE_INTEGER);
    return html`<span class="choices"><button data-act="anyway" @click=${run}>${adviserText[language].anyway}</button></span>`;
  }

  #card(advice: Advice, running: Algorithm): TemplateResult {
    const { language } = this.workspace;
    const text = adviserText[language];
    const { algorithm, cheapest, fits } = advice;
    const verdict = cheapest ? 'cheapest' : fits ? 'fits' : 'ruledOut';
    const name = algorithmName(algorithm, language);
    return html`<div class="card" role="group" aria-label=${name} data-algorithm=${algorithm} data-verdict=${verdict}>
      <p class="heading"><b>${name}</b><span class="quiet">${text.bounds[algorithm]}</span><span class="verdict">${text[verdict]}</span></p>
      <p class="quiet">${text.algorithms[algorithm]}</p>
      <p class="ending"><span class="finding">${finding(advice, language)}</span>${fits ? this.#actions(advice, running) : this.#anyway(advice)}</p>
    </div>`;
  }

  protected render(): TemplateResult | typeof nothing {
    const { made, current, error } = this.#advice;
    const { language } = this.workspace;
    const text = adviserText[language];
    if (error) return html`<p class="error">${explain(error, language)}</p>`;
    const recording = made?.inputs[0].recording;
    const size = recording && pageModeOf(recording).drawnSize?.(recording);
    if (!made || !recording || !size) return nothing;
    if (made.value.length === 0) return html`<p class="quiet">${text.empty}</p>`;
    return html`${oldMark(!current, language)}
      <div class="cards ${current ? '' : 'old'}">${made.value.map((advice) => this.#card(advice, searchOf(recording).name))}
      <p class="quiet">${text.size(size.vertices, size.edges)}</p></div>`;
  }
}

customElements.define('pathlight-adviser', Adviser);

export function adviserPanel(workspace: Workspace): TemplateResult {
  return html`<pathlight-adviser slot="adviser" .workspace=${workspace}></pathlight-adviser>`;
}
