import { buttonClass } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';

export function CreateLink({ variant }: { variant?: 'secondary' }): ReactNode {
  return (
    <Link to="/produktioner/opret" className={buttonClass({ variant })}>
      <Icon name="plus" />
      Opret en produktion
    </Link>
  );
}
