import type { CrewMember, NoticeObstacle } from '@filmhold/contracts/production/calls/crew';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import type { ReactNode } from 'react';
import { Row, Rows } from './rows.tsx';

const obstacleTexts: Record<NoticeObstacle, string> = {
  unreachable: 'Kan ikke kontaktes gennem Filmhold.',
  'mails-off': 'Har slået mails til holdet fra, men kan læse beskeden på Filmhold.',
  'no-address': 'Er gæst uden email. Send linket på sms.',
};

const NAMES_SHOWN = 5;

/** The result reads like "Alma, Bo og Cille". A long list ends with how many more there are. */
export function namesOf(people: CrewMember[]): string {
  const names = people.map(({ name }) => name);
  const rest = names.length > NAMES_SHOWN + 1 ? [`${names.splice(NAMES_SHOWN).length} andre`] : [];
  return new Intl.ListFormat('da').format([...names, ...rest]);
}

interface Props {
  label: string;
  people: CrewMember[];
  toolsFor?: (reader: CrewMember) => ReactNode;
}

/** Lists people whom a manager may have to ring, with what keeps notices from them. */
export function NoticeReaders({ label, people, toolsFor }: Props): ReactNode {
  return (
    <Rows label={label}>
      {people.map((reader) => {
        const { _id, name, role, contactinfo, email, noticeObstacle, detailsRemoved } = reader;
        const contact = contactinfo || email;
        return (
          <Row key={_id} name={name} badges={roleLabel(role)}>
            <p className="user-text">{contact ? <LinkedText text={contact} /> : 'Ingen kontaktinformation.'}</p>
            {noticeObstacle && !detailsRemoved && <p>{obstacleTexts[noticeObstacle]}</p>}
            {toolsFor?.(reader)}
          </Row>
        );
      })}
    </Rows>
  );
}
