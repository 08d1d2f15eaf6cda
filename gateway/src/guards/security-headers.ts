import type { Listener } from '@filmhold/service-kit/process/observe-requests';
import helmet from 'helmet';
import type { Settings } from '../settings.ts';

/** The shell replaces this Content-Security-Policy on its pages. Everything else may run and load nothing. */
export function securityHeaders({ PUBLIC_URL }: Settings): (...args: [...Parameters<Listener>, () => void]) => void {
  return helmet({
    contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: ["'none'"], frameAncestors: ["'self'"] } },
    strictTransportSecurity: PUBLIC_URL.startsWith('https:'),
    // With `no-referrer`, browsers send `Origin: null` on a form's POST.
    referrerPolicy: { policy: 'same-origin' },
  });
}
