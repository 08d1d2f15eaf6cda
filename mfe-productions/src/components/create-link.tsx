import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ReactNode } from 'react';

export function CreateLink({ variant }: { variant?: 'secondary' }): ReactNode {
  return (
    <ButtonLink to="/produktioner/opret" variant={variant} icon="plus">
      Opret en produktion
    </ButtonLink>
  );
}
