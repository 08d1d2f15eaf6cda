import { provenAddress } from '@filmhold/contracts/common/identity';
import type { InternalRoute } from '@filmhold/service-kit/service';
import { applicationsOf, removedApplicationsOf } from '../applications/list-own-applications.ts';
import type { Deps } from '../deps.ts';
import { managedBy } from '../model/access.ts';
import { anySpellingOf } from '../model/address.ts';
import { alertReply } from '../model/alert.ts';
import { summaryOf } from '../model/views/production-summary.ts';
import { ownProfileOf } from '../model/views/profile.ts';
import { loadWorks } from '../store/save-profile.ts';
import { bookingData } from './booking-data.ts';

/** A user's data export. It leaves out applications to their productions, which are the applicants' data. */
export const personalData: InternalRoute<Deps, 'production/personal-data'> = async (deps, asked) => {
  const { userId } = asked;
  const email = provenAddress(asked);
  const [productions, invitedTo, applications, removedApplications, written, alerts, reports, blocks, address] =
    await Promise.all([
      deps.productions.find(managedBy(userId)).toArray(),
      deps.productions.find({ 'invitations.email': anySpellingOf(email) }).toArray(),
      applicationsOf(deps, userId),
      removedApplicationsOf(deps, userId),
      deps.applications
        .find({ $or: [{ 'note.byId': userId }, { 'decision.byId': userId }], userId: { $ne: userId } })
        .toArray(),
      deps.alerts.find({ userId }).toArray(),
      deps.reports.find({ email: anySpellingOf(email) }, { projection: { ownerId: 0 } }).toArray(),
      deps.blocks.findOne({ _id: userId }),
      deps.colleagueAddresses.findOne({ _id: userId }),
    ]);
  const profile = await deps.profiles.findOne({ _id: userId });
  return {
    data: {
      productions: productions.map((production) => ({
        ...summaryOf(deps, production),
        producerContactInfo: production.producerContactInfo,
      })),
      invitations: invitedTo.map(({ _id, title }) => ({ productionId: _id, productionTitle: title })),
      addressAsColleague: address?.email,
      applications,
      removedApplications,
      writtenOnApplications: written.map(({ _id, note, decision }) => ({
        applicationId: _id,
        note: note?.byId === userId ? note.text : undefined,
        message: decision?.byId === userId ? decision.message : undefined,
      })),
      alerts: alerts.map(alertReply),
      savedProductionIds: (await deps.savedLists.findOne({ _id: userId }))?.productionIds ?? [],
      reports,
      blockedIds: blocks?.blockedIds ?? [],
      ...(await bookingData(deps, { ...asked, id: userId })),
      profile: profile && ownProfileOf(deps, profile, await loadWorks(deps, userId)),
      profileReports: await deps.profileReports
        .find({ email: anySpellingOf(email) }, { projection: { person: 0 } })
        .toArray(),
    },
  };
};
