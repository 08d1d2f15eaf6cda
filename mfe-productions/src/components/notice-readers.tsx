import type { CrewMember, NoticeObstacle } from '@filmhold/contracts/production/calls/crew';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import type { ReactNode } from 'react';
import { Row, Rows } from './rows.tsx';

const obstacleTexts: Record<NoticeObstacle, string> = {
  unreachable: 'Kan ikke kontaktes gennem Filmhold.',
  'mails-off': 'Har slået mails til holdet fra, men kan læse beskeden på Filmhold.',
  'no-address': 'Er booket på telefon og får ingen mails.',
};

const NAMES_SHOWN = 5;

/** The result reads like "Alma, Bo og Cille". A long list ends with how many more there are. */
export function namesOf(people: CrewMember[]): string {
  const names = people.map(({ name }) => name);
  const rest = names.length > NAMES_SHOWN + 1 ? [`${names.splice(NAMES_SHOWN).length} andre`] : [];
  return new Intl.ListFormat('da').format([...names, ...rest]);
}

/** Lists people whom a manager may have to ring, with what keeps notices from them. */
export function NoticeReaders({ label, people }: { label: string; people: CrewMember[] }): ReactNode {
  return (
    <Rows label={label}>
      {people.map(({ _id, name, role, contactinfo, noticeObstacle }) => (
        <Row key={_id} name={name} badges={roleLabel(role)}>
          <p className="user-text">{contactinfo ? <LinkedText text={contactinfo} /> : 'Ingen kontaktinformation.'}</p>
          {noticeObstacle && <p>{obstacleTexts[noticeObstacle]}</p>}
        </Row>
      ))}
    </Rows>
  );
}
