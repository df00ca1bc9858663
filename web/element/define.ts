import source from 'worker:../worker/embed.ts';
import { EngineClient } from '../worker/client.ts';
import type { run } from '../worker/run.ts';
import { definePlayer } from './player.ts';

const engine = new EngineClient<{ run: typeof run }>(source);

definePlayer((doc) => engine.ask('run', doc));
