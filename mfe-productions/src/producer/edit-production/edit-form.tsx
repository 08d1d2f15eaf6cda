import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useLocation } from '@filmhold/web-kit/shared.ts';
import { useUpload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import { tallyOf } from '../../model/staffing.ts';
import { LogReasonField } from '../open-close/reason-field.tsx';
import { OriginalLinkField } from '../production-form/original-link-field.tsx';
import { ProducerFields } from '../production-form/producer-fields.tsx';
import { ProductionFields } from '../production-form/production-fields.tsx';
import { ProductionForm } from '../production-form/production-form.tsx';
import { AffectedCrew } from './affected-crew.tsx';
import { MoveDays } from './move-days.tsx';
import { SavedChanges } from './saved-changes.tsx';
import { useEditForm } from './use-edit-form.ts';

interface Props {
  production: Production;
  onSaved: (confirmation: string) => void;
}

export function EditForm({ production, onSaved }: Props): ReactNode {
  const { id, isAdminCreated, positions } = production;
  const picture = useUpload('image');
  const { base, changes, take, forgetChanges, ...schemaForm } = useEditForm(production, picture, onSaved);
  const { draft } = schemaForm;
  const { createdEarlier } = (useLocation().state ?? {}) as { createdEarlier?: boolean };

  function startOver(): void {
    draft.discard();
    picture.clear();
    forgetChanges();
  }

  const cancel = (
    <ButtonLink to={pages.production(id)} variant="quiet" onClick={draft.discard}>
      Annuller
    </ButtonLink>
  );
  const appliedFor = positions.filter((position) => tallyOf(position).alle > 0).map(({ role }) => role);
  return (
    <ProductionForm schemaForm={schemaForm} submitLabel="Gem ændringer" otherAction={cancel}>
      {draft.restored && (
        <Banner tone="warning" action={{ label: 'Kassér ændringerne', onClick: startOver }}>
          <p>
            {createdEarlier
              ? 'Opslaget blev oprettet, første gang du sendte det. Her er det, du har rettet siden. Det er ikke gemt endnu.'
              : 'Her er dine ændringer fra sidst. De er ikke gemt endnu.'}
          </p>
        </Banner>
      )}
      <SavedChanges saved={base.values} changes={changes} onTake={take} />
      {isAdminCreated && (
        <>
          <OriginalLinkField postingId={id} />
          <ProducerFields />
        </>
      )}
      <ProductionFields
        picture={picture}
        appliedFor={appliedFor}
        belowDays={<MoveDays saved={base.values} />}
        isExternal={isAdminCreated}
      />
      {isAdminCreated ? <LogReasonField /> : <AffectedCrew production={production} saved={base.values} />}
    </ProductionForm>
  );
}
