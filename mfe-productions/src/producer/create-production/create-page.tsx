import { productionBody } from '@filmhold/contracts/production/inputs/production';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { useUpload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import type { Original } from '../../api/fresh-production.ts';
import { OriginalLoader } from '../production-form/original-loader.tsx';
import { ProductionFields } from '../production-form/production-fields.tsx';
import { ProductionForm } from '../production-form/production-form.tsx';
import { failureText } from '../production-form/publishing.ts';
import { useInitialForm } from '../production-form/use-initial-form.ts';
import { usePublish } from '../production-form/use-publish.ts';

export default function CreatePage(): ReactNode {
  const { user } = useCurrentUser();
  return (
    <MembersPage
      eyebrow="Nyt opslag"
      title="Opret produktion"
      lead="Fortæl, hvad I laver, og hvem I mangler. Opslaget er synligt med det samme."
      actions={user?.admin && <Link to="/produktioner/admin-opret">Opret et eksternt opslag</Link>}
      warning="Du skal være logget ind for at oprette en produktion."
    >
      <OriginalLoader>{(original) => <CreateForm ownerId={user?.id} original={original} />}</OriginalLoader>
    </MembersPage>
  );
}

function CreateForm({ ownerId, original }: { ownerId: string | undefined; original?: Original }): ReactNode {
  const initial = useInitialForm('production', original);
  const picture = useUpload('image');
  const publish = usePublish();
  const schemaForm = useSchemaForm({
    schema: productionBody,
    defaultValues: initial.values,
    draftKey: initial.draftKey,
    failureText,
    async submit(values, attempts): Promise<void> {
      const body = { ...values, img: (await picture.finished()) ?? values.img, productionOwnerId: ownerId };
      await publish({
        attempts,
        typed: schemaForm.form.getValues(),
        create: (attempts) => call('POST /api/production/add', { body, attempts }),
      });
    },
  });
  return (
    <ProductionForm
      schemaForm={schemaForm}
      submitLabel={schemaForm.submission.busy ? 'Opretter...' : 'Opret produktion'}
    >
      <DraftBanner draft={schemaForm.draft} onDiscard={picture.clear} howToCheck="Se efter under Dine produktioner." />
      <ProductionFields picture={picture} initialPicture={initial.picture} />
    </ProductionForm>
  );
}
