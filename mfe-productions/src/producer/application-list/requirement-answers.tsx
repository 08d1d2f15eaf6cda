import { describeRequirements, type Requirement } from '@filmhold/contracts/production/labels';
import { type Answers, compareAnswers } from '@filmhold/contracts/production/requirements';
import { Icon } from '@filmhold/ui/icon.tsx';
import type { ReactNode } from 'react';
import styles from './requirement-answers.module.css';

const kinds = [
  { name: 'has', icon: 'check', lead: 'Har' },
  { name: 'lacks', icon: 'alert', lead: 'Har ikke' },
  { name: 'unasked', icon: 'info', lead: 'Ikke spurgt om' },
] as const;

/** Shows what an applicant has answered to each thing that the position requires now. */
export function RequirementAnswers({ requires, answers }: { requires: Requirement[]; answers: Answers }): ReactNode {
  if (requires.length === 0) return null;
  const compared = compareAnswers(requires, answers);
  return (
    <ul aria-label="Krav" className={styles.answers}>
      {kinds
        .filter(({ name }) => compared[name].length > 0)
        .map(({ name, icon, lead }) => (
          <li key={name} className={styles[name]}>
            <Icon name={icon} />
            {lead} {describeRequirements(compared[name])}
          </li>
        ))}
    </ul>
  );
}
