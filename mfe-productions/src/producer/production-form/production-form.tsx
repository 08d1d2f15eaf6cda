import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { Form } from '@filmhold/ui/form.tsx';
import type { SchemaForm } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { type FieldValues, FormProvider } from 'react-hook-form';
import { Preview } from './preview.tsx';
import styles from './production-form.module.css';
import { combinedMessages } from './required-field-errors.ts';

interface Props<Values extends FieldValues, Output> {
  schemaForm: SchemaForm<Values, Output>;
  submitLabel: string;
  onSubmitClick?: () => void;
  /** A button or a link that follows the submit button. */
  otherAction?: ReactNode;
  children: ReactNode;
}

export function ProductionForm<Values extends FieldValues, Output>(props: Props<Values, Output>): ReactNode {
  const { schemaForm, submitLabel, onSubmitClick, otherAction, children } = props;
  const { form, onSubmit, failure } = schemaForm;
  const problems = failure ? [failure] : combinedMessages(form.formState.errors);
  return (
    <FormProvider {...form}>
      <div className={styles.layout}>
        <Form onSubmit={onSubmit} className={styles.form}>
          {children}
          {problems.length > 0 && (
            <Banner tone="error">
              {problems.map((problem) => (
                <p key={problem}>{problem}</p>
              ))}
            </Banner>
          )}
          <Actions>
            <Button type="submit" busy={form.formState.isSubmitting} onClick={onSubmitClick}>
              {submitLabel}
            </Button>
            {otherAction}
          </Actions>
        </Form>
        <Preview />
      </div>
    </FormProvider>
  );
}

export function FormSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.section}>
      <h2 className="subheading">{title}</h2>
      {children}
    </section>
  );
}
