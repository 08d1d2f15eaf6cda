import { editProductionBody } from '@filmhold/contracts/calls/production-input';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { pages } from '@filmhold/contracts/pages';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { discardDraft } from '@filmhold/web-kit/drafts.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { OriginalLinkField } from '../create/original-link-field.tsx';
import { ProducerFields } from '../create/producer-fields.tsx';
import { ProductionFields } from '../create/production-fields.tsx';
import { ProductionForm } from '../create/production-form.tsx';
import { failureText } from '../create/publishing.ts';
import { producerOf, valuesOf } from '../create/stored-values.ts';
import { ReasonField, withReason } from '../manage/reason-field.tsx';
import { useChange } from '../manage/use-change.ts';
import { useUpload } from '../shared/uploads/use-upload.ts';

interface Props {
  production: Production;
  draftKey: string;
  onSaved: (confirmation: string) => void;
}

export function EditForm({ production, draftKey, onSaved }: Props): ReactNode {
  const { id, isAdminCreated, positions } = production;
  const picture = useUpload('image');
  const change = useChange(`Kunne ikke gemme ændringerne i „${production.title}“.`);
  const { form, onSubmit, failure } = useSchemaForm({
    schema: withReason(editProductionBody, production),
    defaultValues: {
      ...valuesOf(production),
      ...(isAdminCreated && { producerContactInfo: producerOf(production), reason: '' }),
    },
    draftKey,
    failureText,
    async submit(values) {
      const body = { ...values, img: (await picture.finished()) ?? values.img };
      onSaved(await change(() => call('PUT /api/production/:id', { params: { id }, body })));
    },
  });
  const actions = (
    <>
      <Button type="submit" busy={form.formState.isSubmitting}>
        Gem ændringer
      </Button>
      <Link
        to={pages.production(id)}
        className={buttonClass({ variant: 'quiet' })}
        onClick={() => discardDraft(draftKey)}
      >
        Annuller
      </Link>
    </>
  );
  const appliedFor = positions.filter(({ applications }) => applications.length > 0).map(({ role }) => role);
  return (
    <FormProvider {...form}>
      <ProductionForm onSubmit={onSubmit} failure={failure} actions={actions}>
        {isAdminCreated && (
          <>
            <OriginalLinkField postingId={id} />
            <ProducerFields />
          </>
        )}
        <ProductionFields picture={picture} appliedFor={appliedFor} />
        {isAdminCreated && <ReasonField />}
      </ProductionForm>
    </FormProvider>
  );
}
