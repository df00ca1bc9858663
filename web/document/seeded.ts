// Numbers from seeds. Links and hand-ins rest on them, so what they give must never change.

function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function seedOf(...parts: unknown[]): number {
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  return bytes.reduce((seed, byte) => mixed(seed + byte + 1), 0);
}

export class Seeded {
  constructor(private state: number) {}

  below(end: number): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return mixed(this.state) % end;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
