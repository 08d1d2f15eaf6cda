import { Icon } from '@filmhold/ui/icon.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ReactNode } from 'react';

export function CreateLink({ variant }: { variant?: 'secondary' }): ReactNode {
  return (
    <ButtonLink to="/produktioner/opret" variant={variant}>
      <Icon name="plus" />
      Opret en produktion
    </ButtonLink>
  );
}
