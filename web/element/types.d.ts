/** `<pathlight-player>`, which importing `pathlight/element` defines. docs/embedding.md lists its attributes. */
export interface PathlightPlayer extends HTMLElement {
  /** Resolves when the run is on show, and rejects on bad input. */
  readonly ready: Promise<void>;
  readonly stepCount: number;
  step: number;
  /** For a problem, the judge's output. */
  readonly answer: string;
  /** Whether the reader is being asked for each next step. */
  predict: boolean;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'pathlight-player': PathlightPlayer;
  }
  interface HTMLElementEventMap {
    'pathlight-watch': Event;
    'pathlight-step': CustomEvent<{ step: number }>;
  }
}
