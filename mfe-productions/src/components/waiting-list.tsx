import type { NextJob, WaitingItem } from '@filmhold/contracts/production/calls/waiting';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { classNames } from '@filmhold/ui/class-names.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { type ReactNode, useId } from 'react';
import { excerpt, formatCount, formatNearDay, wordForDay } from '../model/wording.ts';
import styles from './waiting-list.module.css';

const EXCERPT_LENGTH = 40;

function wordingOf(item: WaitingItem | NextJob): [text: string, action: string] {
  const title = `„${item.productionTitle}“`;
  if (!('kind' in item)) return [`${roleLabel(item.role)} på ${title}, ${item.place}`, 'Se job'];
  const roles = new Intl.ListFormat('da').format(item.roles.map(roleLabel));
  switch (item.kind) {
    case 'offer':
      return [`Tilbud som ${roles} på ${title}`, 'Se og svar'];
    case 'proposal':
      return [`Nye vilkår som ${roles} på ${title}`, 'Se og svar'];
    case 'notice':
      return [`Besked fra ${title}: ${excerpt(item.excerpt ?? '', EXCERPT_LENGTH)}`, 'Læs'];
    case 'invitation':
      return [`Invitation til at være kollega på ${title}`, 'Se og svar'];
    case 'gap':
      return [`${title} mangler en afløser som ${roles}`, 'Find afløser'];
    case 'applicants':
      return [`Nyt fra ${formatCount(item.count ?? 1, 'ansøger', 'ansøgere')} til ${title}`, 'Se ansøgere'];
  }
}

function Line({ item }: { item: WaitingItem | NextJob }): ReactNode {
  const [text, action] = wordingOf(item);
  const textId = useId();
  const soon = item.day !== null && wordForDay(item.day) !== undefined;
  return (
    <li>
      <p id={textId}>
        <span className={classNames('eyebrow', styles.day, soon && styles.soon)}>
          {item.day ? formatNearDay(item.day) : 'Uden dato'}
        </span>{' '}
        {text}
      </p>
      <ButtonLink to={item.path} variant={soon ? 'primary' : 'secondary'} aria-describedby={textId}>
        {action}
      </ButtonLink>
    </li>
  );
}

/** Shows one line and one button for each item. */
export function WaitingList({ label, items }: { label: string; items: (WaitingItem | NextJob)[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul aria-label={label} className={styles.list}>
      {items.map((item) => (
        <Line key={item.path} item={item} />
      ))}
    </ul>
  );
}
