import * as pages from '@filmhold/contracts/production/pages';
import { Banner } from '@filmhold/ui/banner.tsx';
import { MoreMenu } from '@filmhold/ui/menu.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useOneClickChange } from '../../api/use-change.ts';
import { Quote } from '../../components/entries.tsx';
import { NoticeList } from '../../components/notice-list.tsx';
import { ToolLink } from '../../components/toolbar.tsx';
import { ApplicationTools } from './application-tools.tsx';
import { JobBadges, JobFacts } from './job-facts.tsx';
import { linksOf } from './job-links.ts';
import styles from './jobs.module.css';
import type { Job } from './list-jobs.ts';
import { ProposalQuestion } from './proposal-question.tsx';

interface Props {
  job: Job;
  /** A job that is over fetches no notices. */
  isOver: boolean;
  /** The page confirms an answer to a proposal, because the answer may move the job or fold it away. */
  onAnswered: (confirmation: string) => void;
  onWithdraw: (applicationId: string) => void;
}

export function JobEntry({ job, isOver, onAnswered, onWithdraw }: Props): ReactNode {
  const { productionId, productionTitle, position, positionLabel, application, offer } = job;
  const { _id: id = '', status, sharesContact, decisionMessage } = application ?? {};
  const name = `${positionLabel} på ${productionTitle}`;
  const [mainLink, ...otherLinks] = linksOf(job);
  const [outcome, showOutcome] = useOutcome();
  const sharing = useOneClickChange({
    failed: 'Kunne ikke gemme dit valg.',
    send: () => call('PUT /api/applications/:id/sharing', { params: { id }, body: { sharesContact: !sharesContact } }),
    onDone: showOutcome,
  });
  return (
    <article id={application && pages.jobAnchor(id)} aria-label={name} className={styles.job}>
      <header className={styles.head}>
        <div className={styles.names}>
          <h2 className="subheading user-text">
            <Link to={`${pages.production(productionId)}#${position}`}>{productionTitle}</Link>
          </h2>
          <p className="cluster">
            <strong>{positionLabel}</strong>
            <JobBadges job={job} />
          </p>
        </div>
        {(application || otherLinks.length > 0) && (
          <MoreMenu name={name}>
            {otherLinks.map(({ label, to }) => (
              <ToolLink key={to} to={to}>
                {label}
              </ToolLink>
            ))}
            {application && (
              <ApplicationTools
                application={application}
                onDone={showOutcome}
                onToggleSharing={sharing.run}
                onWithdraw={onWithdraw}
              />
            )}
          </MoreMenu>
        )}
      </header>
      <div className={styles.summary}>
        <div>
          <JobFacts job={job} />
        </div>
        {mainLink && (
          <ButtonLink to={mainLink.to} variant={offer ? 'primary' : 'secondary'}>
            {mainLink.label}
          </ButtonLink>
        )}
      </div>
      {sharing.failure ? <Banner tone="error">{sharing.failure}</Banner> : outcome}
      {application && <ProposalQuestion hire={application} onDone={onAnswered} />}
      {status === 'hired' && !isOver && <NoticeList production={{ id: productionId, canManage: false }} brief />}
      {decisionMessage && !offer && status !== 'withdrawn' && <Quote by="Fra producenten">{decisionMessage}</Quote>}
    </article>
  );
}
