import { externalProductionBody } from '@filmhold/contracts/production/inputs/production';
import { Button } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { useUpload } from '@filmhold/web-kit/use-upload.ts';
import { type ReactNode, useRef } from 'react';
import type { Original } from '../../api/fresh-production.ts';
import { blankProducer } from '../../producer/production-form/form-values.ts';
import { OriginalLinkField } from '../../producer/production-form/original-link-field.tsx';
import { ProducerFields } from '../../producer/production-form/producer-fields.tsx';
import { ProductionFields } from '../../producer/production-form/production-fields.tsx';
import { ProductionForm } from '../../producer/production-form/production-form.tsx';
import { failureText } from '../../producer/production-form/publishing.ts';
import { producerOf } from '../../producer/production-form/stored-values.ts';
import { useInitialForm } from '../../producer/production-form/use-initial-form.ts';
import { usePublish } from '../../producer/production-form/use-publish.ts';

export interface Saved {
  id: string;
  title: string;
}

interface Props {
  original?: Original;
  onSavedAndContinue: (saved: Saved) => void;
}

export function ExternalForm({ original, onSavedAndContinue }: Props): ReactNode {
  const initial = useInitialForm('external-production', original);
  const picture = useUpload('image');
  const publish = usePublish();
  const another = useRef(false);
  const schemaForm = useSchemaForm({
    schema: externalProductionBody,
    defaultValues: {
      ...initial.values,
      producerContactInfo: original ? producerOf(original.production) : blankProducer,
    },
    draftKey: initial.draftKey,
    failureText,
    async submit(values, attempts): Promise<void> {
      const body = { ...values, img: (await picture.finished()) ?? values.img, isAdminCreated: true };
      function startAnother(id: string): void {
        // The draft is discarded here, or else the next blank form would restore it.
        schemaForm.draft.discard();
        onSavedAndContinue({ id, title: values.title });
      }
      await publish({
        attempts,
        typed: schemaForm.form.getValues(),
        create: (attempts) => call('POST /api/production/admin-add', { body, attempts }),
        onCreated: another.current ? startAnother : undefined,
      });
    },
  });
  const { busy } = schemaForm.submission;
  const saveAndContinue = (
    <Button type="submit" variant="secondary" busy={busy} onClick={() => (another.current = true)}>
      Gem og opret endnu et
    </Button>
  );
  return (
    <ProductionForm
      schemaForm={schemaForm}
      submitLabel={busy ? 'Opretter...' : 'Opret produktion'}
      onSubmitClick={() => (another.current = false)}
      otherAction={saveAndContinue}
    >
      <DraftBanner draft={schemaForm.draft} onDiscard={picture.clear} howToCheck="Se efter under Administration." />
      {/* The link comes first, so that the admin notices a duplicate before typing the rest. */}
      <OriginalLinkField />
      <ProducerFields />
      <ProductionFields picture={picture} initialPicture={initial.picture} isExternal />
    </ProductionForm>
  );
}
