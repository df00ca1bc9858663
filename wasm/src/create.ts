import { Engine } from './engine.ts';
import { loadAnyFormat } from './import/index.ts';
import { instantiate } from './native/instantiate.ts';

export async function createEngine(): Promise<Engine> {
  return new Engine(await instantiate(), loadAnyFormat);
}
