import { Link, Navigate, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { AccountPage } from '../shared/account-page.tsx';

export default function DeletedPage(): ReactNode {
  const linkState = useLocation().state as { deleted?: true } | null;
  if (!linkState?.deleted) return <Navigate to="/" replace />;
  return (
    <AccountPage
      title="Din profil er slettet"
      eyebrow="Tak for denne gang"
      clapperboard={{ line: 'Det var sidste skud.', scene: 'Slut' }}
    >
      <p>Du er logget ud, og resten af dine data forsvinder om et øjeblik. Du er altid velkommen igen.</p>
      <p>
        <Link to="/">Til forsiden</Link>
      </p>
    </AccountPage>
  );
}
