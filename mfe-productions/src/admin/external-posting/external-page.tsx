import { Confirmation } from '@filmhold/ui/banner.tsx';
import { MembersOnly } from '@filmhold/web-kit/members-only.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import { type ReactNode, useState } from 'react';
import { OriginalLoader } from '../../producer/production-form/original-loader.tsx';
import { ExternalForm, type Saved } from './external-form.tsx';

export default function ExternalPage(): ReactNode {
  const [saved, setSaved] = useState<Saved>();
  return (
    <TitledPage
      eyebrow="Administrator"
      title="Opret eksternt opslag"
      lead="På vegne af en producent udefra. Opslaget viser producentens kontaktinformation i stedet for en ansøgning."
    >
      {' '}
      {saved && (
        <Confirmation key={`saved-${saved.id}`} className="user-text">
          <span>Produktion oprettet!</span> <Link to={`/produktioner/${saved.id}`}>{saved.title}</Link>
        </Confirmation>
      )}
      <MembersOnly admins warning="Du skal være logget ind som administrator for at oprette et eksternt opslag.">
        {/* Each posting in a batch gets a new form. */}
        <OriginalLoader>
          {(original) => <ExternalForm key={saved?.id} original={original} onSavedAndContinue={setSaved} />}
        </OriginalLoader>
      </MembersOnly>
    </TitledPage>
  );
}
