import source from 'worker:../worker/embed.ts';
import { EngineClient, runnerOn } from '../worker/client.ts';
import type { run } from '../worker/run.ts';
import { definePlayer } from './player.ts';

definePlayer(runnerOn(new EngineClient<{ run: typeof run }>(source)));
