// This module lists and searches the open productions.
import type { Module } from '../shared/module.ts';
import { findFeatured } from './featured.ts';
import { listProductions } from './list-productions.ts';

export { findFeatured } from './featured.ts';
export { endsBeforeItBegins, findProductions } from './list-productions.ts';

export const searchModule = {
  routes: {
    'GET /api/productions': listProductions,
    'GET /api/featured-productions': findFeatured,
  },
} satisfies Module;
