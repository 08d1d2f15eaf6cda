import { externalPostings } from './external-postings.ts';
import { factualAndCommissioned } from './factual-and-commissioned.ts';
import { featuresAndSeries } from './features-and-series.ts';
import type { DemoProduction } from './production.ts';
import { shortFilms } from './short-films.ts';

const byName = { ...featuresAndSeries, ...shortFilms, ...factualAndCommissioned, ...externalPostings };
export type ProductionName = keyof typeof byName;
export const productions: Record<ProductionName, DemoProduction> = byName;

/** The list is newest first, and takes one of each kind in turn, so that every page of it is varied. */
export const listOrder = [factualAndCommissioned, shortFilms, externalPostings, featuresAndSeries]
  .flatMap((kind) => Object.keys(kind).map((name, place) => ({ name: name as ProductionName, place })))
  .toSorted((one, other) => one.place - other.place)
  .map(({ name }) => name);
