import * as pages from '@filmhold/contracts/production/pages';
import { formatDate } from '@filmhold/ui/dates.ts';
import { Facts } from '@filmhold/ui/facts.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useOwnerRecord } from '../../api/productions.ts';
import styles from './production-view.module.css';

export function OwnerRecord({ id }: { id: string }): ReactNode {
  const { data } = useOwnerRecord(id);
  if (!data?.record) return null;
  const { owner, memberSince, productionsPosted, peopleHired, answeredShare } = data.record;
  return (
    <section className={styles.record}>
      <h2 className="subheading">Hvem hyrer?</h2>
      <Facts
        layout="columns"
        facts={{
          Profil: owner && <Link to={pages.person(owner.userId)}>{owner.name}</Link>,
          'Medlem siden': formatDate(memberSince),
          'Offentlige opslag': String(productionsPosted),
          'Folk hyret': String(peopleHired),
          'Ansøgere, der fik svar': answeredShare !== null && `${Math.round(answeredShare * 100)} %`,
        }}
      />
      <p className="small-print">Tallene er Filmholds egne. Vi har ikke tjekket navne på personer eller selskaber.</p>
    </section>
  );
}
