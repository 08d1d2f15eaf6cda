import type { Application } from '@filmhold/contracts/production/replies/application';
import { Badge } from '@filmhold/ui/badge.tsx';
import type { ReactNode } from 'react';

/** Says that no message can be sent. It never says why, which could reveal a block. */
export function ContactBadge({ application: { unreachable, blocked } }: { application: Application }): ReactNode {
  if (unreachable) return <Badge tone="outline">Kan ikke kontaktes eller hyres</Badge>;
  return blocked && <Badge tone="outline">Kan ikke få beskeder fra dig</Badge>;
}
