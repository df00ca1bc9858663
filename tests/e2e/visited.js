/** Runs in a page before its scripts, so that the playground skips its welcome. */
export function markVisited() {
  try {
    localStorage.setItem('pathlight.visited', 'yes');
  } catch {
    // A page without storage has no welcome.
  }
}
