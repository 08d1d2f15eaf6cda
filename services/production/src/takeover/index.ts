// This module hands an external posting over to its producer.
import type { Module } from '../shared/module.ts';
import { makeLink, showLink } from './links.ts';
import { listExternalPostings } from './list-external-postings.ts';
import { takeOver } from './take-over.ts';
import { revokeLinks } from './takeover.ts';

export { exportFromTakeover } from './personal-data.ts';
export { forgetTakeover, readTakeovers } from './takeover.ts';

export const takeoverModule = {
  routes: {
    'GET /api/admin/external-postings': listExternalPostings,
    'POST /api/production/:id/takeover-link': makeLink,
    'GET /api/production/:id/takeover': showLink,
    'POST /api/production/:id/takeover': takeOver,
  },
  backup: { revoke: revokeLinks },
} satisfies Module;
