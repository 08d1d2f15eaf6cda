import { pages } from '@filmhold/contracts/pages';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { errorTextWithReason, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { discardDraft, readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';
import { LoginNotice } from '@filmhold/web-kit/login-notice.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type Filters, searchPath } from '../shared/search.ts';
import styles from './alert-offer.module.css';
import { alertFor, searchesOf } from './alert-search.ts';
import { useAlerts, useSaveAlert } from './use-alerts.ts';

// The alert that a visitor asked for is kept as a draft until they log in.
// It is not kept in the URL, because then any link could sign a user up for mail.
const PENDING_ALERT_KEY = 'alert';

interface Props {
  search: Filters;
  variant?: 'secondary';
}

const pathOf = (search: Filters): string => searchPath({ ...search, page: 1 });

/** A button that saves the search as an alert. Put it in a wrapping flex row, where its notices take a full line. */
export function AlertOffer(props: Props): ReactNode {
  return <Offer key={pathOf(props.search)} {...props} />;
}

function Offer({ search, variant }: Props): ReactNode {
  const path = pathOf(search);
  const { status } = useCurrentUser();
  const { mutate, isIdle, isPending, isSuccess, error } = useSaveAlert();
  const [asked, setAsked] = useState(false);
  const known = useAlerts().data?.flatMap(searchesOf);

  function create(): void {
    discardDraft(PENDING_ALERT_KEY);
    mutate(alertFor(search), { onError: (failure) => isRefusal(failure, 401) && saveDraft(PENDING_ALERT_KEY, path) });
  }

  function ask(): void {
    setAsked(true);
    if (status === 'user' || status === 'unknown') create();
    else saveDraft(PENDING_ALERT_KEY, path);
  }

  const createPendingAlert = useEffectEvent(() => readDraft(PENDING_ALERT_KEY) === path && create());
  useEffect(() => {
    if (status === 'user') createPendingAlert();
  }, [status]);

  if (isIdle && known?.some((other) => pathOf(other).toLowerCase() === path.toLowerCase())) {
    return (
      <Link to={pages.alerts} className={buttonClass({ variant })}>
        <Icon name="check" />
        Se din jobagent
      </Link>
    );
  }
  const mustLogIn = (asked && status === 'visitor') || isRefusal(error, 401);
  return (
    <>
      <Button variant={variant} busy={isPending} onClick={() => isSuccess || ask()}>
        {!isPending && <Icon name={isSuccess ? 'check' : 'bell'} />}
        {isSuccess ? 'Jobagent oprettet' : 'Opret jobagent'}
      </Button>
      <div className={styles.answer}>
        {mustLogIn && <LoginNotice>Log ind, så opretter vi jobagenten og sender dig nye opslag på mail.</LoginNotice>}
        {isSuccess && (
          <Notice tone="success">
            <p>
              Du får en mail, så snart et nyt opslag passer til søgningen.{' '}
              <Link to={pages.alerts}>Se dine jobagenter</Link>
            </p>
          </Notice>
        )}
        {error && !mustLogIn && (
          <Notice tone="error">{errorTextWithReason(error, 'Kunne ikke oprette jobagenten.')}</Notice>
        )}
      </div>
    </>
  );
}
