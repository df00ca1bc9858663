import type { PathlightPlayer } from '../../element/player.ts';

export const player = (): PathlightPlayer | null =>
  document.querySelector(':is(main, .bench-picture) > pathlight-player');

export function pausePlayer(): void {
  player()?.pause();
}

/** Brings one of the player's side tabs to the front. */
export async function showTab(name: string): Promise<void> {
  await player()?.updateComplete;
  player()?.screen?.openTab(name);
}
