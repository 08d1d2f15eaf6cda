import { adminLogCall } from '../../common/admin-log.ts';
import type { Calls } from '../../common/call.ts';

export const adminLogCalls = {
  'GET /api/admin/production-log': {
    summary: 'What admins did to postings and profiles, newest first, 50 a page',
    ...adminLogCall,
  },
} as const satisfies Calls;
