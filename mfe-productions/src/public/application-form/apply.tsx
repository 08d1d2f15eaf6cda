import type { ApplicationStatus } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { lazyComponent } from '@filmhold/web-kit/lazy-component.tsx';
import { Link, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useRef, useState } from 'react';
import type { PositionScope } from '../../model/staffing.ts';
import styles from './apply.module.css';

// The open form is named in the URL, so that a login half-way leads back to it.
const OPEN_PARAM = pages.applyParameter;

const ApplyForm = lazyComponent('apply-form', () => import('./apply-form.tsx'), <Loading label="Henter formularen…" />);

const statusTexts: Record<ApplicationStatus, string> = {
  received: 'Du har søgt denne rolle.',
  shortlisted: 'Du har søgt denne rolle.',
  hired: 'Du er hyret til stillingen.',
  declined: 'Du har fået afslag.',
  withdrawn: 'Du har meldt fra.',
};

const scrollIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function Apply({
  production,
  position: { role, label, filled, days, requires, applications },
}: PositionScope): ReactNode {
  const [params, setParams] = useSearchParams();
  const button = useRef<HTMLButtonElement>(null);
  const [offersProfile, setOffersProfile] = useState(false);
  const [existing] = applications;
  const status = existing?.status;
  const isActive = status !== undefined && status !== 'declined' && status !== 'withdrawn';
  const takesApplication = production.status === 'open' && !filled && status !== 'declined';
  // Someone who is hired may still correct their contact info.
  const canApply = !existing?.blocked && (status === 'hired' || takesApplication);
  // The form stays open for someone who is writing, even if the position is filled meanwhile.
  const [couldApplyAtFirst] = useState(canApply);
  const open = params.get(OPEN_PARAM) === role && (canApply || (couldApplyAtFirst && !existing?.blocked));
  const action = isActive ? 'Opdater ansøgning' : 'Søg stillingen';

  function show(shown: boolean): void {
    setParams(shown ? { [OPEN_PARAM]: role } : {}, { replace: true });
    if (!shown) button.current?.focus();
  }

  return (
    <>
      {canApply && (
        <Button
          ref={button}
          variant={isActive || open ? 'secondary' : 'primary'}
          aria-label={`${action} som ${label}`}
          aria-expanded={open}
          href={pages.apply(production.id, role)}
          onClick={() => show(true)}
        >
          {action}
        </Button>
      )}
      {existing && (
        <p className={classNames(styles.applied, isActive && styles.active)}>
          <Icon name={isActive ? 'check' : 'info'} />
          <span aria-live="polite">{statusTexts[existing.status]}</span>
          <Link to={pages.job(existing._id)}>Mine job</Link>
        </p>
      )}
      {offersProfile && !open && existing && (
        <Banner className={styles.offer}>
          <p>Lad produktionerne finde dig næste gang. Det tager et minut.</p>
          <Link to={`${pages.ownProfile}?fra=${existing._id}`}>Lav en profilside af din ansøgning</Link>
        </Banner>
      )}
      {open && (
        <div ref={scrollIntoView} className={styles.panel}>
          <ApplyForm
            productionId={production.id}
            role={role}
            days={positionDays(production, { days })}
            requires={requires}
            existing={existing}
            onClose={() => show(false)}
            onFirstSent={() => setOffersProfile(true)}
          />
        </div>
      )}
    </>
  );
}
