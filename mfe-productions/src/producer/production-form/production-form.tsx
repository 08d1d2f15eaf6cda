import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import type { ReactNode, SubmitEventHandler } from 'react';
import { useFormState } from 'react-hook-form';
import { Preview } from './preview.tsx';
import styles from './production-form.module.css';
import { combinedMessages } from './required-field-errors.ts';

interface Props {
  onSubmit: SubmitEventHandler<HTMLFormElement>;
  failure: string | undefined;
  actions: ReactNode;
  children: ReactNode;
}

export function ProductionForm({ onSubmit, failure, actions, children }: Props): ReactNode {
  const { errors } = useFormState();
  const problems = failure ? [failure] : combinedMessages(errors);
  return (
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
        <Actions>{actions}</Actions>
      </Form>
      <Preview />
    </div>
  );
}

export function FormSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
