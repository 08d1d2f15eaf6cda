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

// A visitor's click waits as a draft until they have logged in. In the URL, any link could sign a user up for mail.
const WISH = 'alert';

interface Props {
  search: Filters;
  variant?: 'secondary';
}

const pathOf = (search: Filters): string => searchPath({ ...search, page: 1 });

/** Makes the search an alert in one click. It stands in a wrapping row, where its notices get a line of their own. */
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
    discardDraft(WISH);
    mutate(alertFor(search), { onError: (failure) => isRefusal(failure, 401) && saveDraft(WISH, path) });
  }

  function ask(): void {
    setAsked(true);
    if (status === 'user' || status === 'unknown') create();
    else saveDraft(WISH, path);
  }

  const grantWish = useEffectEvent(() => readDraft(WISH) === path && create());
  useEffect(() => {
    if (status === 'user') grantWish();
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
