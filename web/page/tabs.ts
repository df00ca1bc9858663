import type { PathlightPlayer } from '../element/player.ts';

export const player = (): PathlightPlayer | null =>
  document.querySelector('main > pathlight-player');

export function pausePlayer(): void {
  player()?.pause();
}

/** Brings one of the player's side tabs to the front. */
export function showTab(name: string): void {
  player()?.screen?.openTab(name);
}
