import { describeSearch } from '@filmhold/contracts/production/describe-search';
import * as pages from '@filmhold/contracts/production/pages';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { discardDraft, readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';
import { ErrorBanner } from '@filmhold/web-kit/error-banner.tsx';
import { LoginBanner } from '@filmhold/web-kit/login-banner.tsx';
import { Link, useLocation, useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useAlerts, useSaveAlert } from '../../api/job-alerts.ts';
import { type Filters, searchPath } from '../../model/search.ts';
import styles from './alert-offer.module.css';
import { alertFor, searchesOf } from './alert-search.ts';

// The hash carries the wish for an alert through a login, also into another browser. Any link can have that hash, so
// the alert is made without asking only where a draft shows that the button was pressed.
const WISH = 'jobagent';
const WISH_DRAFT = 'alert';

interface Props {
  searched: Filters;
  /** The filters in the search form, from which the alert is made. */
  chosen: Filters;
  variant?: 'secondary';
}

const pathOf = (search: Filters): string => searchPath({ ...search, q: search.q.trim(), page: 1 });
/** An alert goes on for months, so it keeps no dates. */
const alertKeyOf = (search: Filters): string => pathOf({ ...search, from: '', to: '', sort: '' }).toLowerCase();

/** A button that saves the search as an alert. Put it in a wrapping flex row, where its banners take a full line. */
export function AlertOffer(props: Props): ReactNode {
  return <Offer key={pathOf(props.chosen) + pathOf(props.searched)} {...props} />;
}

function Offer({ searched, chosen, variant }: Props): ReactNode {
  const path = pathOf(chosen);
  const isSearched = path === pathOf(searched);
  const navigate = useNavigate();
  const isWished = useLocation().hash === `#${WISH}` && isSearched;
  const { status } = useCurrentUser();
  const { mutate, isIdle, isPending, isSuccess, error } = useSaveAlert();
  const running = useAlerts().data?.flatMap((alert) => (alert.paused ? [] : searchesOf(alert)));
  const alert = alertFor(chosen);

  function wish(): void {
    saveDraft(WISH_DRAFT, path);
    void navigate(`${path}#${WISH}`, { replace: isSearched });
  }

  function create(): void {
    discardDraft(WISH_DRAFT);
    mutate(alert, { onError: (failure) => isRefusal(failure, 401) && wish() });
  }

  const createIfWishedHere = useEffectEvent(() => isSearched && readDraft(WISH_DRAFT) === path && create());
  useEffect(() => {
    if (status === 'user') createIfWishedHere();
  }, [status]);

  if (isIdle && running?.some((other) => alertKeyOf(other) === alertKeyOf(chosen))) {
    return (
      <ButtonLink to={pages.alerts} variant={variant} icon="check">
        Se din jobagent
      </ButtonLink>
    );
  }
  const canCreate = isSearched && (status === 'user' || status === 'unknown');
  const mustLogIn = (isWished && status === 'visitor') || isRefusal(error, 401);
  const name = <strong className="user-text">{describeSearch(alert)}</strong>;
  return (
    <>
      <Button
        id={WISH}
        variant={variant}
        busy={isPending}
        onClick={() => isSuccess || (canCreate ? create : wish)()}
        icon={isSuccess ? 'check' : 'bell'}
      >
        {isSuccess ? 'Jobagent oprettet' : 'Opret jobagent'}
      </Button>
      <div className={styles.answer}>
        {mustLogIn && <LoginBanner>Log ind for at få jobagenten, der sender dig nye opslag på mail.</LoginBanner>}
        {isWished && isIdle && running && (
          <Banner>
            <p>Der mangler kun ét tryk: vælg „Opret jobagent“ for at få mail om {name}.</p>
          </Banner>
        )}
        {isSuccess && (
          <Banner tone="success">
            <p>
              Du får en mail, så snart et nyt opslag passer til {name}
              {(chosen.from || chosen.to) && ', uanset datoer'}. <Link to={pages.alerts}>Se dine jobagenter</Link>
            </p>
          </Banner>
        )}
        {!mustLogIn && <ErrorBanner error={error} failed="Kunne ikke oprette jobagenten." />}
      </div>
    </>
  );
}
