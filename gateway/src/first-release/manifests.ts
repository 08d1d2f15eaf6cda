// A service built from 0.1.0 has no manifest, and one that is down when the gateway starts has not shown its own.
// These stand in. They describe that release, so they never change.
import type { ServiceManifest } from '@filmhold/contracts/service-manifest';

const api = (names: string): string[] => names.split(' ').map((name) => `/api/${name}`);
const nothing = { cached: {}, badges: {}, live: [] };

export const firstReleaseManifests: Record<string, ServiceManifest> = {
  auth: {
    ...nothing,
    prefixes: [
      ...api('signup login logout profileedit verificer-email resend-verification request-password-reset'),
      ...api('reset-password account admin/users admin/user-log'),
    ],
  },
  production: {
    prefixes: [
      ...api('productions featured-productions production profileproductions applications alerts reports pages'),
      ...api('admin/external-postings admin/reports admin/production-log'),
      '/produktioner.rss',
      '/sitemap.xml',
      '/robots.txt',
    ],
    cached: {
      'GET /api/productions': 'everyone',
      'GET /api/featured-productions': 'everyone',
      'GET /api/production/:id': 'visitors',
      'GET /api/pages/front': 'everyone',
      'GET /api/pages/productions': 'everyone',
      'GET /api/pages/production/:id': 'everyone',
      'GET /api/pages/production/:id/:role': 'everyone',
      'GET /api/pages/card.png': 'everyone',
      'GET /api/production/:id/card.png': 'everyone',
      'GET /produktioner.rss': 'everyone',
      'GET /sitemap.xml': 'everyone',
      'GET /robots.txt': 'everyone',
    },
    badges: { productionNotifications: 'production/unseen-applications' },
    live: ['own-applications', 'own-productions'],
  },
  messaging: {
    ...nothing,
    prefixes: api('conversations'),
    badges: { unreadMessages: 'messaging/unread-messages' },
    live: ['conversations'],
  },
  upload: { ...nothing, prefixes: api('uploadadimage uploadresume images resumes') },
  mail: { ...nothing, prefixes: api('mail-choices unsubscribe contact') },
};
