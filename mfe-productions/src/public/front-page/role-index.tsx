import { departments } from '@filmhold/ui/departments.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { searchPath } from '../../model/search.ts';
import styles from './role-index.module.css';

/** Links every role to its postings, laid out like closing credits. */
export function RoleIndex(): ReactNode {
  return (
    <dl className={styles.credits}>
      {departments.map(({ name, roles }) => (
        <div key={name}>
          <dt className="eyebrow">{name}</dt>
          <dd>
            {roles.map(({ id, label }) => (
              <Link key={id} to={searchPath({ role: id })}>
                {label}
              </Link>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
