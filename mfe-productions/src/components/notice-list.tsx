import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { NextPage } from '@filmhold/ui/show-more.tsx';
import type { ReactNode } from 'react';
import { useNotices } from '../api/crew.ts';
import type { Subject } from '../api/keys.ts';
import { Entries } from './entries.tsx';
import { NoticeEntry } from './notice-entry.tsx';

interface Props {
  production: Subject;
  /** A manager's page passes the crew, so that each notice can show who has not confirmed it. */
  crew?: CrewMember[];
  /** Shows only the newest notice and those that the user has yet to confirm. */
  brief?: boolean;
}

export function NoticeList({ production, crew, brief }: Props): ReactNode {
  const query = useNotices(production);
  const notices = brief ? query.data?.filter(({ seen }, index) => index === 0 || seen === false) : query.data;
  const empty = !brief && <p>Der er ingen beskeder til holdet endnu.</p>;
  return (
    <>
      <Entries name="beskederne til holdet" query={query} items={notices} empty={empty}>
        {(notice) => <NoticeEntry key={notice._id} notice={notice} crew={crew} />}
      </Entries>
      {!brief && <NextPage query={query}>Vis ældre beskeder</NextPage>}
    </>
  );
}
