import type { Application } from '@filmhold/contracts/production/replies/application';
import { fileIdIn } from '@filmhold/contracts/upload/files';
import { formatDate } from '@filmhold/ui/dates.ts';
import { Facts, OutboundLink } from '@filmhold/ui/facts.tsx';
import { Actions } from '@filmhold/ui/button.tsx';
import { LinkedText, UserText } from '@filmhold/ui/linked-text.tsx';
import type { ReactNode } from 'react';
import { nameOf, type PositionScope } from '../../model/staffing.ts';
import { ApplicationHeader } from '../application-list/application-header.tsx';
import { ConversationButton } from '../application-list/conversation-button.tsx';
import { RequirementAnswers } from '../application-list/requirement-answers.tsx';
import styles from './application-card.module.css';

interface Props extends PositionScope {
  application: Application;
}

export function ApplicationCard({ production, position, application }: Props): ReactNode {
  const { message, contactinfo, resume, link } = application;
  const name = nameOf(application);
  return (
    <article aria-label={name} className={styles.card}>
      <ApplicationHeader
        application={application}
        heading={<h3>{name}</h3>}
        formatDate={formatDate}
        className={styles.head}
      />
      <RequirementAnswers requires={position.requires} answers={application} />
      <UserText text={message} />
      <Facts
        facts={{
          Kontakt: <LinkedText text={contactinfo} />,
          CV: resume && <Resume application={application} />,
          Link: link && <OutboundLink href={link}>{link}</OutboundLink>,
        }}
      />
      <Actions>
        <ConversationButton production={production} role={position.role} application={application} />
      </Actions>
    </article>
  );
}

function Resume({ application: { resume, resumeFile } }: { application: Application }): ReactNode {
  const fileId = fileIdIn(resume, 'resume');
  if (!fileId) return <OutboundLink href={resume}>{resume}</OutboundLink>;
  const path = `/api/resumes/${fileId}`;
  return (
    <span className={styles.file}>
      <a href={path} download>
        {resumeFile?.name ?? 'Hent CV'}
      </a>
      {resumeFile?.previewable && <OutboundLink href={`${path}?preview=true`}>Vis CV</OutboundLink>}
    </span>
  );
}
