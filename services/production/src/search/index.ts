// This module lists and searches the open productions.
import type { Module } from '../shared/module.ts';
import { findFeatured, listProductions } from './list-productions.ts';

export { endsBeforeItBegins, findFeatured, findProductions } from './list-productions.ts';
export { type Found, positionsFoundBy } from './one-position.ts';

export const searchModule = {
  routes: {
    'GET /api/productions': listProductions,
    'GET /api/featured-productions': findFeatured,
  },
} satisfies Module;
