import { reportDecisionBody } from '@filmhold/contracts/calls/reports';
import { Button } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { useRefreshProductions } from '../shared/queries.ts';
import type { Measure } from './measures.ts';

const schema = reportDecisionBody.pick({ reason: true });

interface Props {
  measure: Measure;
  onTaken: (message: string) => void;
  onClose: () => void;
}

export function MeasureDialog({ measure, onTaken, onClose }: Props): ReactNode {
  const { label, subject, consequence, final, take } = measure;
  const refresh = useRefreshProductions();
  const { form, onSubmit, failure } = useSchemaForm({
    schema,
    defaultValues: { reason: '' },
    async submit({ reason }) {
      // Also after a refusal, which may mean that another admin came first.
      const { message } = await take(reason).finally(refresh);
      onClose();
      onTaken(message);
    },
    failureText: (error) => errorText(error, 'Der opstod en fejl. Prøv igen.'),
  });
  const { errors, isSubmitting } = form.formState;
  return (
    <Dialog title={`${label}?`} onClose={onClose}>
      <div>
        <p className="user-text">
          <strong>{subject}</strong>
        </p>
        <p>{consequence}</p>
      </div>
      <Form onSubmit={onSubmit}>
        <TextArea
          label="Begrundelse"
          hint="Gemmes i loggen med dit navn."
          error={errors.reason?.message}
          {...form.register('reason')}
        />
        <Actions>
          <Button type="submit" variant={final ? 'danger' : 'primary'} busy={isSubmitting}>
            {label}
          </Button>
          <Button variant="quiet" onClick={onClose}>
            Annuller
          </Button>
        </Actions>
        {failure && <Notice tone="error">{failure}</Notice>}
      </Form>
    </Dialog>
  );
}
