import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Page } from '@filmhold/ui/page.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { useParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useProduction } from '../../api/productions.ts';
import { ProductionSkeleton, ProductionView } from './production-view.tsx';

export default function DetailPage(): ReactNode {
  const { id = '' } = useParams();
  const { data, error, isPending, refetch } = useProduction(id);
  const missing = isRefusal(error, 404);
  const production = missing ? undefined : data?.production;
  const fallbackTitle = missing ? 'Ukendt produktion' : 'Produktion';
  usePageTitle(isPending ? undefined : (production?.title ?? fallbackTitle));

  if (isPending) return <ProductionSkeleton />;
  if (production) return <ProductionView key={id} production={production} />;

  const browse = <ButtonLink to="/produktioner">Se andre produktioner</ButtonLink>;
  return (
    <Page width="text">
      <h1 className="visually-hidden">{fallbackTitle}</h1>
      {missing ? (
        <EmptyState title="Produktion ikke fundet." action={browse}>
          Opslaget kan være slettet, eller linket kan være forkert.
        </EmptyState>
      ) : (
        <ErrorState title="Kunne ikke hente produktionen." onRetry={() => void refetch()} />
      )}
    </Page>
  );
}
