import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import type { ReactNode } from 'react';
import { FoundUsers } from './found-users.tsx';
import { SearchForm, useSearchText } from './search-form.tsx';

export default function UsersPage(): ReactNode {
  const q = useSearchText();
  return (
    <AdminPage title="Brugere" lead="Suspender eller genåbn en profil, eller ret et navn, når ejeren beder om det.">
      <SearchForm label="Navn, email eller id" />
      {q ? (
        <FoundUsers key={q} q={q} />
      ) : (
        <EmptyState title="Find en bruger">En del af et navn eller en email er nok.</EmptyState>
      )}
    </AdminPage>
  );
}
