import type { Production } from '@filmhold/contracts/calls/production-reply';
import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useRef } from 'react';
import { MembersOnly } from '../access/members-only.tsx';
import styles from './apply.module.css';
import { LazyApplyForm } from './lazy-apply-form.tsx';

// The open form is named in the URL, so that a login half-way leads back to it.
const OPEN_PARAM = 'soeg';

interface Props {
  productionId: string;
  position: Production['positions'][number];
}

export function Apply({ productionId, position: { role, label, applications } }: Props): ReactNode {
  const [params, setParams] = useSearchParams();
  const button = useRef<HTMLButtonElement>(null);
  const open = params.get(OPEN_PARAM) === role;
  const [earlier] = applications;
  const action = earlier ? 'Opdater ansøgning' : 'Søg stillingen';

  function show(shown: boolean): void {
    setParams(shown ? { [OPEN_PARAM]: role } : {}, { replace: true });
    if (!shown) button.current?.focus();
  }

  return (
    <>
      <Button
        ref={button}
        variant={earlier || open ? 'secondary' : 'primary'}
        aria-label={`${action} som ${label}`}
        aria-expanded={open}
        onClick={() => show(true)}
      >
        {action}
      </Button>
      {earlier && (
        <p className={styles.applied}>
          <Icon name="check" />
          Du har søgt denne rolle.
        </p>
      )}
      {open && (
        <div className={styles.panel}>
          <MembersOnly warning="Du skal være logget ind for at søge">
            <LazyApplyForm productionId={productionId} role={role} earlier={earlier} onClose={() => show(false)} />
          </MembersOnly>
        </div>
      )}
    </>
  );
}
