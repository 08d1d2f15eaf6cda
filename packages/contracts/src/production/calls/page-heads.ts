import * as z from 'zod';
import { type Calls, flag } from '../../common/call.ts';
import { blankable, pageNumber } from '../../common/fields.ts';
import { pageReply } from '../../common/page-head.ts';
import { role } from '../inputs/role.ts';
import { searchFilters } from '../inputs/search-filters.ts';

const open = { access: 'anyone', shared: 'everyone' } as const;
/** A page with a faulty address is still a page, so these are never refused. */
const asTyped = z.string().optional();

export const pageHeadCalls = {
  'GET /api/pages/front': { ...open, summary: 'The head and preloaded data of the front page', reply: pageReply },
  'GET /api/pages/productions': {
    ...open,
    summary: "The head and preloaded data of the list, from the page's own query string",
    query: z.object({
      role: asTyped,
      skills: asTyped,
      location: asTyped,
      q: asTyped,
      type: asTyped,
      paid: asTyped,
      from: asTyped,
      to: asTyped,
      sort: asTyped,
      page: asTyped,
    }),
    reply: pageReply,
  },
  'GET /api/pages/production/:id': {
    ...open,
    summary: 'The head and preloaded data of a production, with its first open position as a JobPosting',
    reply: pageReply,
  },
  'GET /api/pages/production/:id/:role': {
    ...open,
    summary: 'The head and preloaded data of one position',
    reply: pageReply,
  },
  'GET /api/pages/card.png': { ...open, summary: "The site's own title card, 1200 by 630" },
  'GET /api/production/:id/card.png': { ...open, summary: "A production's title card, 1200 by 630" },
  'GET /produktioner.rss': { ...open, summary: 'The newest open productions, as RSS', query: searchFilters },
  'GET /sitemap.xml': {
    ...open,
    summary:
      'The public pages. Above 5,000 URLs it is an index, whose parts have `fixed`, or `page` with `role` or `people`',
    query: z.object({
      fixed: flag,
      people: flag.optional(),
      role: blankable(role('Vælg et fag fra listen.')),
      page: pageNumber,
    }),
  },
  'GET /robots.txt': { ...open, summary: 'What crawlers may read, and where the sitemap is' },
} as const satisfies Calls;
