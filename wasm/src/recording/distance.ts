/** The engine's two infinite distances. */
export const INFINITY: bigint = 2n ** 63n - 1n;
export const MINUS_INFINITY: bigint = -(2n ** 63n);

export function isFiniteDistance(value: bigint): boolean {
  return value !== INFINITY && value !== MINUS_INFINITY;
}

/** `value / 10^scale` without trailing zeros, or `inf` or `-inf`. */
export function formatDistance(value: bigint, scale: number): string {
  if (!isFiniteDistance(value)) return value > 0n ? 'inf' : '-inf';
  if (scale === 0) return String(value);
  const digits = String(value < 0n ? -value : value).padStart(scale + 1, '0');
  const fraction = digits.slice(-scale).replace(/0+$/, '');
  return `${value < 0n ? '-' : ''}${digits.slice(0, -scale)}${fraction && `.${fraction}`}`;
}
