// This module owns each user's list of saved postings.
import type { Module } from '../shared/module.ts';
import { listSavedPostings, savePosting, unsavePosting } from './saved-postings.ts';

export { eraseFromSavedPostings, exportFromSavedPostings } from './saved-postings.ts';

export const savedPostingsModule = {
  routes: {
    'GET /api/saved-postings': listSavedPostings,
    'PUT /api/saved-postings/:id': savePosting,
    'DELETE /api/saved-postings/:id': unsavePosting,
  },
} satisfies Module;
