import type { PathlightPlayer } from '../element/player.ts';

/** Brings one of the player's side tabs to the front. */
export function showTab(name: string): void {
  document.querySelector<PathlightPlayer>('main > pathlight-player')?.screen?.openTab(name);
}
