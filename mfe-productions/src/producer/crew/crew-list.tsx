import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { describeWorkDays } from '@filmhold/contracts/production/terms';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import type { ReactNode } from 'react';
import { Row, Rows } from '../../components/rows.tsx';

/** Shows the crew as its members see each other. */
export function CrewList({ crew }: { crew: CrewMember[] }): ReactNode {
  return (
    <Rows label="Holdet">
      {crew.map(({ _id, name, role, days, absentDays, contactinfo }) => (
        <Row key={_id} name={name} badges={roleLabel(role)}>
          <p>
            {describeWorkDays(days)}
            {absentDays && `. Kommer ikke ${describeDays(absentDays)}`}
          </p>
          {contactinfo && <UserText text={contactinfo} />}
        </Row>
      ))}
    </Rows>
  );
}
