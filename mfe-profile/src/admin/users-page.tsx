import { Button } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import { useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, type SyntheticEvent, useEffect, useRef } from 'react';
import styles from './admin.module.css';
import { FoundUsers } from './found-users.tsx';

export default function UsersPage(): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const q = parameters.get('q')?.trim() ?? '';
  const box = useRef<HTMLInputElement>(null);

  // Back and forward change the search too.
  useEffect(() => {
    if (box.current) box.current.value = q;
  }, [q]);

  function search(event: SyntheticEvent): void {
    event.preventDefault();
    const typed = box.current?.value.trim();
    setParameters(typed ? { q: typed } : {});
  }

  return (
    <AdminPage title="Brugere" lead="Suspender eller genåbn en profil, eller ret et navn, når ejeren beder om det.">
      <form className={styles.search} onSubmit={search}>
        <TextField ref={box} label="Navn, email eller id" type="search" autoCapitalize="none" defaultValue={q} />
        <Button type="submit">Søg</Button>
      </form>
      {q ? (
        <FoundUsers key={q} q={q} />
      ) : (
        <EmptyState title="Find en bruger">En del af et navn eller en email er nok.</EmptyState>
      )}
    </AdminPage>
  );
}
