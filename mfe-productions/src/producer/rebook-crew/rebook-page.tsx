import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { useParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useCrew } from '../../api/crew.ts';
import { useFreshProduction } from '../../api/fresh-production.ts';
import { useContacts } from '../../api/offers.ts';
import { CreateLink } from '../../components/create-link.tsx';
import { NoProduction } from '../no-production.tsx';
import { formerCrew } from './former-crew.ts';
import { RebookForm } from './rebook-form.tsx';

export default function RebookPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <MembersPage
      eyebrow="Ny produktion"
      title="Book holdet igen"
      lead="De, du vælger, får et tilbud med de nye dage og deres egen løn fra sidst."
      warning="Du skal være logget ind for at booke et hold."
    >
      <Loader key={id} id={id} />
    </MembersPage>
  );
}

function Loader({ id }: { id: string }): ReactNode {
  const [original, contacts, listed] = [useFreshProduction(id), useContacts(), useCrew({ id, canManage: true })];
  if (!contacts.isFetchedAfterMount || !listed.isFetchedAfterMount) return <Loading label="Henter holdet…" />;
  if (!original.data?.canManage) return <NoProduction name="holdet" query={original} />;
  if (!contacts.data) return <NoProduction name="holdet" query={contacts} />;
  if (!listed.data) return <NoProduction name="holdet" query={listed} />;

  const crew = formerCrew(original.data, contacts.data.contacts, listed.data);
  if (crew.length > 0) return <RebookForm original={original.data} crew={crew} />;
  return <EmptyState title="Der er ingen at spørge igen." action={<CreateLink />} />;
}
