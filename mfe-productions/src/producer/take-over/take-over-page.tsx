import * as pages from '@filmhold/contracts/production/pages';
import { Confirmation } from '@filmhold/ui/banner.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { Link, useNavigate, useParams, useQuery, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import type { ReactNode } from 'react';
import { useOneClickChange } from '../../api/use-change.ts';
import { TakeoverTerms } from './takeover-terms.tsx';

export default function TakeOverPage(): ReactNode {
  const { id = '' } = useParams();
  const token = useSearchParams()[0].get('token') ?? '';
  const navigate = useNavigate();
  const { user } = useCurrentUser();
  const query = useQuery({
    queryKey: [...sharedQueryKeys.ownProductions, 'takeover', id, token, user?.id],
    queryFn: () => call('GET /api/production/:id/takeover', { params: { id }, query: { token } }),
  });
  const change = useOneClickChange({
    failed: 'Kunne ikke overtage opslaget.',
    send: () => call('POST /api/production/:id/takeover', { params: { id }, body: { token } }),
    onDone: () => void navigate(pages.production(id), { replace: true, state: { takenOver: true } }),
  });
  const isDead = isRefusal(query.error, 404) || isRefusal(query.error, 400);
  const link = isDead ? undefined : query.data;

  function body(): ReactNode {
    if (isDead) return <DeadLink id={id} />;
    if (!link) return <NotLoaded name="opslaget" query={query} />;
    if (!link.isYours || change.busy) return <TakeoverTerms production={link.production} change={change} />;
    return (
      <Confirmation>
        <p>Du har overtaget opslaget.</p>
        <ButtonLink to={pages.production(id)}>Gå til dit opslag</ButtonLink>
      </Confirmation>
    );
  }

  return (
    <TitledPage
      width="text"
      eyebrow={link && 'Overtag dit opslag'}
      title={link?.production.title ?? 'Overtag dit opslag'}
      tabTitle="Overtag dit opslag"
    >
      {body()}
    </TitledPage>
  );
}

function DeadLink({ id }: { id: string }): ReactNode {
  const { status } = useCurrentUser();
  const posting = (
    <ButtonLink to={pages.production(id)} variant="secondary">
      Se opslaget
    </ButtonLink>
  );
  return (
    <EmptyState title="Linket virker ikke længere." action={posting}>
      Det er udløbet, brugt eller erstattet af et nyt. Er opslaget dit, så <Link to="/kontakt">skriv til os</Link>.
      {status === 'visitor' && (
        <>
          {' '}
          Har du selv overtaget det, så <LoginLink>log ind</LoginLink>.
        </>
      )}
    </EmptyState>
  );
}
