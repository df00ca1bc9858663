/** Puts 2 before 10. */
const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The indices of `names`, in the order in which tables list them. */
export const nameOrder = (names: string[]): number[] =>
  [...names.keys()].sort((a, b) => byName(names[a], names[b]));
