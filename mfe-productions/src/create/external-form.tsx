import { externalProductionBody } from '@filmhold/contracts/calls/production-input';
import { Button } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { discardDraft } from '@filmhold/web-kit/drafts.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useRef } from 'react';
import { FormProvider } from 'react-hook-form';
import { useRefreshProductions } from '../shared/queries.ts';
import { useUpload } from '../shared/uploads/use-upload.ts';
import type { Original } from './copying.tsx';
import { OriginalLinkField } from './original-link-field.tsx';
import { ProducerFields } from './producer-fields.tsx';
import { ProductionFields } from './production-fields.tsx';
import { ProductionForm } from './production-form.tsx';
import { blankProducer, failureText, useShowCreated } from './publishing.ts';
import { producerOf } from './stored-values.ts';
import { useStartingPoint } from './use-starting-point.ts';

export interface Saved {
  id: string;
  title: string;
}

interface Props {
  original?: Original;
  onSavedOneOfMany: (saved: Saved) => void;
}

export function ExternalForm({ original, onSavedOneOfMany }: Props): ReactNode {
  const start = useStartingPoint('external-production', original);
  const picture = useUpload('image');
  const showCreated = useShowCreated();
  const refresh = useRefreshProductions();
  const another = useRef(false);
  const { form, onSubmit, failure } = useSchemaForm({
    schema: externalProductionBody,
    defaultValues: { ...start.values, producerContactInfo: original ? producerOf(original.production) : blankProducer },
    draftKey: start.draftKey,
    failureText,
    async submit(values) {
      const body = { ...values, img: (await picture.finished()) ?? values.img, isAdminCreated: true };
      const { productionId } = await call('POST /api/production/admin-add', { body });
      if (!another.current) return showCreated(productionId);
      // Before the next form looks for a draft.
      discardDraft(start.draftKey);
      void refresh();
      onSavedOneOfMany({ id: productionId, title: values.title });
    },
  });
  const { isSubmitting } = form.formState;
  const actions = (
    <>
      <Button type="submit" busy={isSubmitting} onClick={() => (another.current = false)}>
        {isSubmitting ? 'Opretter...' : 'Opret produktion'}
      </Button>
      <Button type="submit" variant="secondary" busy={isSubmitting} onClick={() => (another.current = true)}>
        Gem og opret endnu et
      </Button>
    </>
  );
  return (
    <FormProvider {...form}>
      <ProductionForm onSubmit={onSubmit} failure={failure} actions={actions}>
        {/* First, so that a duplicate is noticed before all the rest has been typed. */}
        <OriginalLinkField />
        <ProducerFields />
        <ProductionFields picture={picture} startPicture={start.picture} />
      </ProductionForm>
    </FormProvider>
  );
}
