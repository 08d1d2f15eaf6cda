import { passwordRules } from '@filmhold/contracts/auth/password-rules';
import { Icon } from '@filmhold/ui/icon.tsx';
import type { ReactNode } from 'react';
import styles from './checklist.module.css';

export function Checklist({ password }: { password: string }): ReactNode {
  return (
    <ul className={styles.rules}>
      {passwordRules.map(({ label, holds }) => {
        const met = holds(password);
        return (
          <li key={label} className={met ? styles.met : undefined}>
            <span className={styles.mark}>{met && <Icon name="check" />}</span>
            {label}
            <span className="visually-hidden">{met ? ' (opfyldt)' : ' (mangler)'}</span>
          </li>
        );
      })}
    </ul>
  );
}
