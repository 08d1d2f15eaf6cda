import * as messagingPages from '@filmhold/contracts/messaging/pages';
import * as pages from '@filmhold/contracts/production/pages';
import type { Job } from './list-jobs.ts';

export interface JobLink {
  label: string;
  to: string;
}

/** Lists the pages that a job leads to. The first is its main action. */
export function linksOf({ productionId, position, application, offer, otherOffers }: Job): JobLink[] {
  const { status, conversationId, blocked, canUpdate } = application ?? {};
  const isHired = status === 'hired';
  // A hire's conversation is created a moment later, so until then the link leads to the inbox.
  const conversation = conversationId
    ? messagingPages.conversation(conversationId)
    : isHired && !blocked && messagingPages.inbox;
  const links = [
    { label: 'Se og svar', to: offer && pages.offer(offer._id) },
    { label: 'Holdet', to: isHired && pages.crew(productionId) },
    { label: 'Gå til samtalen', to: conversation },
    { label: 'Opdater ansøgning', to: canUpdate && pages.apply(productionId, position) },
    ...otherOffers.map(({ _id, sender }) => ({ label: `Se tilbuddet fra ${sender.name}`, to: pages.offer(_id) })),
  ];
  return links.filter((link): link is JobLink => Boolean(link.to));
}
