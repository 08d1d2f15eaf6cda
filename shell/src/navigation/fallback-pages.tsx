import { Actions, Button } from '@filmhold/ui/button.tsx';
import { Page, PageHeading } from '@filmhold/ui/page.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import type { ReactNode } from 'react';
import { shellPaths } from '../site.ts';

export function LoadingPage(): ReactNode {
  return (
    <Page>
      <Loading label="Henter siden…" />
    </Page>
  );
}

export function NotFoundPage(): ReactNode {
  return (
    <TitledPage
      width="text"
      eyebrow="404 · Klippet ud"
      title="Siden findes ikke"
      lead="Linket er måske skrevet forkert, eller siden er taget af plakaten."
    >
      <Actions>
        <ButtonLink to="/produktioner">Se produktioner</ButtonLink>
        <ButtonLink to="/" variant="secondary">
          Til forsiden
        </ButtonLink>
      </Actions>
    </TitledPage>
  );
}

/** For a page whose code did not arrive, or threw. A browser never fetches a failed module again, hence the reload. */
export function UnavailablePage(): ReactNode {
  usePageTitle('Siden kan ikke vises');
  return (
    <Page width="text">
      <div role="alert">
        <PageHeading
          eyebrow="Teknisk pause"
          title="Siden kan ikke vises lige nu"
          lead="Denne del af Filmhold svarer ikke. Tjek din forbindelse, eller prøv igen om et øjeblik."
        />
      </div>
      <Actions>
        <Button onClick={() => location.reload()}>Prøv igen</Button>
        <ButtonLink to={shellPaths.contact} variant="secondary">
          Skriv til os
        </ButtonLink>
      </Actions>
    </Page>
  );
}
