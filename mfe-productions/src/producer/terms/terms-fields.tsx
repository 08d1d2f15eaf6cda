import type { Day } from '@filmhold/contracts/common/days';
import type { Terms } from '@filmhold/contracts/production/terms';
import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useState } from 'react';
import { get, useFormState, useWatch } from 'react-hook-form';
import styles from '../../components/panel.module.css';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { DaysField } from './days-field.tsx';
import { PayFields } from './pay-fields.tsx';
import { payOf, type PayValues } from './terms-values.ts';

interface Props {
  /** The path in the form to `days` and `pay`, such as `hires.0.`. */
  prefix?: string;
  /** The position's days. */
  posted: Day[];
  /** Starts with the fields open, and not with a summary. */
  open?: boolean;
  /** Shows remarks about the terms that are typed. */
  children?: (terms: Terms) => ReactNode;
}

export function TermsFields({ prefix = '', posted, open = false, children }: Props): ReactNode {
  const [days, pay] = useWatch({ name: [`${prefix}days`, `${prefix}pay`] }) as [Day[], PayValues];
  const { errors } = useFormState();
  const [isEditing, setIsEditing] = useState(open);
  const terms = { days, pay: payOf(pay) };
  return (
    <>
      {isEditing || get(errors, `${prefix}days`) || get(errors, `${prefix}pay`) ? (
        <>
          <DaysField name={`${prefix}days`} label="Dage" marked={{ days: posted, label: 'Stillingens dage' }} />
          <PayFields name={`${prefix}pay`} />
        </>
      ) : (
        <div className={styles.panel}>
          <TermsFacts terms={terms} />
          <Button fit variant="secondary" onClick={() => setIsEditing(true)}>
            Ret dage og løn
          </Button>
        </div>
      )}
      {children?.(terms)}
    </>
  );
}
