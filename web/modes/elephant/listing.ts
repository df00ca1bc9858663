import { type Sources, sourcesOf } from '../../listings/sources.ts';

export const sources: Sources = sourcesOf(
  () => import('./listing.py'),
  () => import('./listing.cpp'),
  () => import('./listing.java'),
  () => import('./listing.pseudo'),
);
