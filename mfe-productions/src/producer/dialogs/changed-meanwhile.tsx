import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import type { ReactNode } from 'react';

interface Props {
  /** The buttons with which the user takes the change into account. Until then the server refuses the form. */
  choices?: ReactNode;
  children: ReactNode;
}

export function GoOnButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button variant="secondary" onClick={onClick}>
      Fortsæt alligevel
    </Button>
  );
}

/** Says what someone else has changed since a form was opened. */
export function ChangedMeanwhile({ choices, children }: Props): ReactNode {
  return (
    <Banner tone="warning" reveal>
      <p className="user-text">
        <strong>Ændret imens:</strong> {children}
      </p>
      {choices && <Actions>{choices}</Actions>}
    </Banner>
  );
}
