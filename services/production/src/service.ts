import { readAdminLog } from '@filmhold/service-kit/admin-log';
import { defineService } from '@filmhold/service-kit/service';
import { MINUTE, SECOND } from '@filmhold/service-kit/time';
import { FINISH_ERASURES, finishErasures } from './accounts/erase-producer.ts';
import { repeatErasures } from './accounts/erase-later-data.ts';
import { onBlocksChanged } from './accounts/on-blocks-changed.ts';
import { onSuspensionChanged, repeatSuspensions } from './accounts/on-suspension-changed.ts';
import { onUserDeleted } from './accounts/on-user-deleted.ts';
import { onUserUpdated } from './accounts/on-user-updated.ts';
import { personToBlock } from './accounts/person-to-block.ts';
import { personalData } from './accounts/personal-data.ts';
import { announceProductions } from './alerts/announce-productions.ts';
import { createAlert, deleteAlert, listAlerts, pauseOrResumeAlert } from './alerts/manage-alerts.ts';
import { onAlertStopped } from './alerts/on-alert-stopped.ts';
import { sendDailyAlerts } from './alerts/send-daily-alerts.ts';
import { countUnseenApplications } from './applications/count-unseen-applications.ts';
import { findApplicant } from './applications/find-applicant.ts';
import { listOwnApplications } from './applications/list-own-applications.ts';
import { onConversationStarted } from './applications/on-conversation-started.ts';
import { submitApplication } from './applications/submit-application.ts';
import { withdrawApplication } from './applications/withdraw-application.ts';
import { acceptInvitation, inviteColleague } from './colleagues/invitations.ts';
import { removeColleague } from './colleagues/remove-colleague.ts';
import { contract } from './contract.ts';
import { addMember, correctMember, removeMember } from './crew/phone-bookings.ts';
import { postNotice } from './crew/post-notice.ts';
import { confirmNotice, listNotices } from './crew/read-notices.ts';
import { shareContact, showCrew } from './crew/show-crew.ts';
import { downloadCsv, downloadXlsx } from './crew/spreadsheets.ts';
import { createDeps, settings } from './deps.ts';
import { filesInUse } from './files/files-in-use.ts';
import { pictureAccess } from './files/picture-access.ts';
import { resumeAccess } from './files/resume-access.ts';
import { closeProduction, declineTheRest } from './hiring/close-production.ts';
import { decideApplication } from './hiring/decide-application.ts';
import { findApplicants } from './hiring/find-applicants.ts';
import { hireSeveral } from './hiring/hire-several.ts';
import { reopenProduction } from './hiring/reopen-production.ts';
import { writeNote } from './hiring/write-note.ts';
import { featureProduction, findFeatured } from './listing/featuring.ts';
import { listProductions } from './listing/list-productions.ts';
import { answerPublicChanges } from './listing/public-changes.ts';
import { listSavedPostings, savePosting, unsavePosting } from './listing/saved-postings.ts';
import { live } from './live-updates.ts';
import { migrations } from './migrations.ts';
import { answerOffer } from './offers/answer-offer.ts';
import { expireOffers } from './offers/expire-offers.ts';
import { listContacts } from './offers/list-contacts.ts';
import { makeOffer, makeSeveralOffers, showOfferLink, withdrawOffer } from './offers/manage-offers.ts';
import { listOwnOffers, listProductionOffers, showOffer } from './offers/read-offers.ts';
import { chooseOffers, refuseMoreOffers } from './offers/refuse-offers.ts';
import { showApplicantProfiles } from './people/applicant-profiles.ts';
import { listPeople } from './people/directory.ts';
import { markAsDone, releaseCredits } from './people/give-credits.ts';
import { deleteOwnProfile, saveOwnProfile, showOwnProfile } from './people/own-profile.ts';
import { showOwnerRecord } from './people/owner-record.ts';
import { showPerson } from './people/show-person.ts';
import { drawTomorrowsOrder, refreshStaleProfiles } from './people/upkeep.ts';
import { deleteProduction } from './postings/delete-production.ts';
import { editProduction } from './postings/edit-production.ts';
import { findExternalPostings } from './postings/find-external-postings.ts';
import { keepOpen } from './postings/keep-open.ts';
import { listOwnProductions } from './postings/list-own-productions.ts';
import { publishExternalPosting, publishProduction, publishWithOffers } from './postings/publish-production.ts';
import { showProduction } from './postings/show-production.ts';
import { decideReport } from './reports/decide-report.ts';
import { listReports } from './reports/list-reports.ts';
import {
  decideProfileReport,
  listProfileReports,
  removeProfileAsAdmin,
  reportProfile,
} from './reports/profile-reports.ts';
import { removeAsAdmin } from './reports/remove-as-admin.ts';
import { submitReport } from './reports/submit-report.ts';
import { removeOldApplications } from './scheduled-jobs/remove-old-applications.ts';
import { runScheduledJobs } from './scheduled-jobs/run-scheduled-jobs.ts';
import { seedPostings } from './seeding/seed-postings.ts';
import { seedProfiles } from './seeding/seed-profiles.ts';
import { feed } from './seo/feed.ts';
import { frontHead, productionsHead } from './seo/list-heads.ts';
import { peopleHead, personHead } from './seo/people-heads.ts';
import { positionHead, productionHead } from './seo/production-head.ts';
import { robots, sitemap } from './seo/sitemap.ts';
import { personCard, productionCard, siteCard } from './seo/title-card/serve-card.ts';
import { REFRESH_PROFILES } from './store/mark-profiles-stale.ts';
import { applyPendingChanges } from './store/public-changes.ts';
import { ANNOUNCE } from './store/queue-announcement.ts';
import { FINISH_DELETIONS, finishDeletions } from './store/remove-applications.ts';
import { renewSearchTokens } from './store/renew-search-tokens.ts';
import { adoptHires } from './terms/adopt-hires.ts';
import {
  downloadCalendar,
  endCalendarLinks,
  makeCalendarLink,
  serveCalendarFeed,
  showCalendarLink,
} from './terms/calendars.ts';
import { answerProposal, propose, takeProposalBack } from './terms/change-terms.ts';
import { recountUsage, showUsage } from './usage/stored-usage.ts';
import { addUsageMetrics } from './usage/usage-metrics.ts';

export const productionService = defineService({
  contract,
  settings,
  migrations,
  createDeps,
  addMetrics: addUsageMetrics,
  routes: {
    'GET /api/productions': listProductions,
    'GET /api/featured-productions': findFeatured,
    'GET /api/profileproductions': listOwnProductions,
    'POST /api/production/add': publishProduction,
    'POST /api/production/add-with-offers': publishWithOffers,
    'POST /api/production/admin-add': publishExternalPosting,
    'GET /api/production/:id': showProduction,
    'PUT /api/production/:id': editProduction,
    'DELETE /api/production/:id': deleteProduction,
    'PUT /api/production/:id/featured': featureProduction,
    'POST /api/production/:id/remove': removeAsAdmin,
    'POST /api/production/:id/close': closeProduction,
    'POST /api/production/:id/decline-waiting': declineTheRest,
    'POST /api/production/:id/reopen': reopenProduction,
    'POST /api/production/:id/keep-open': keepOpen,
    'GET /api/production/:id/applicants': findApplicants,
    'POST /api/production/:id/managers': inviteColleague,
    'POST /api/production/:id/managers/accept': acceptInvitation,
    'DELETE /api/production/:id/managers/:userId': removeColleague,
    'POST /api/production/apply': submitApplication,
    'GET /api/applications': listOwnApplications,
    'DELETE /api/applications/:id': withdrawApplication,
    'PUT /api/applications/:id/status': decideApplication,
    'PUT /api/applications/:id/note': writeNote,
    'POST /api/production/:id/hires': hireSeveral,
    'PUT /api/applications/:id/terms': propose,
    'DELETE /api/applications/:id/terms': takeProposalBack,
    'POST /api/applications/:id/terms/answer': answerProposal,
    'GET /api/applications/:id/calendar.ics': downloadCalendar,
    'POST /api/calendar-link': makeCalendarLink,
    'GET /api/calendar-link': showCalendarLink,
    'GET /api/calendar.ics': serveCalendarFeed,
    'POST /api/production/:id/offers': makeOffer,
    'POST /api/production/:id/offers/batch': makeSeveralOffers,
    'GET /api/production/:id/offers': listProductionOffers,
    'GET /api/offers': listOwnOffers,
    'GET /api/offers/:id': showOffer,
    'GET /api/offers/:id/link': showOfferLink,
    'POST /api/offers/:id/answer': answerOffer,
    'DELETE /api/offers/:id': withdrawOffer,
    'POST /api/offers/:id/refuse-more': refuseMoreOffers,
    'PUT /api/offer-choice': chooseOffers,
    'GET /api/contacts': listContacts,
    'GET /api/production/:id/crew': showCrew,
    'GET /api/production/:id/crew.csv': downloadCsv,
    'GET /api/production/:id/crew.xlsx': downloadXlsx,
    'POST /api/production/:id/crew': addMember,
    'PUT /api/production/:id/crew/:memberId': correctMember,
    'DELETE /api/production/:id/crew/:memberId': removeMember,
    'PUT /api/applications/:id/sharing': shareContact,
    'POST /api/production/:id/notices': postNotice,
    'GET /api/production/:id/notices': listNotices,
    'POST /api/notices/:id/seen': confirmNotice,
    'GET /api/crew-profile': showOwnProfile,
    'PUT /api/crew-profile': saveOwnProfile,
    'DELETE /api/crew-profile': deleteOwnProfile,
    'GET /api/people': listPeople,
    'GET /api/people/:id': showPerson,
    'GET /api/production/:id/applicant-profiles': showApplicantProfiles,
    'GET /api/production/:id/owner-record': showOwnerRecord,
    'POST /api/applications/:id/done': markAsDone,
    'POST /api/production/:id/release-credits': releaseCredits,
    'GET /api/saved-postings': listSavedPostings,
    'PUT /api/saved-postings/:id': savePosting,
    'DELETE /api/saved-postings/:id': unsavePosting,
    'POST /api/alerts': createAlert,
    'GET /api/alerts': listAlerts,
    'PUT /api/alerts/:id': pauseOrResumeAlert,
    'DELETE /api/alerts/:id': deleteAlert,
    'POST /api/reports': submitReport,
    'GET /api/admin/reports': listReports,
    'POST /api/admin/reports/:id/decision': decideReport,
    'POST /api/people/:id/reports': reportProfile,
    'GET /api/admin/profile-reports': listProfileReports,
    'POST /api/admin/profile-reports/:id/decision': decideProfileReport,
    'POST /api/people/:id/remove': removeProfileAsAdmin,
    'GET /api/admin/external-postings': findExternalPostings,
    'GET /api/admin/usage': showUsage,
    'GET /api/admin/production-log': readAdminLog,
    'GET /api/pages/front': frontHead,
    'GET /api/pages/productions': productionsHead,
    'GET /api/pages/production/:id': productionHead,
    'GET /api/pages/production/:id/:role': positionHead,
    'GET /api/pages/people': peopleHead,
    'GET /api/pages/person/:id': personHead,
    'GET /api/people/:id/card.png': personCard,
    'GET /api/pages/card.png': siteCard,
    'GET /api/production/:id/card.png': productionCard,
    'GET /produktioner.rss': feed,
    'GET /sitemap.xml': sitemap,
    'GET /robots.txt': robots,
  },
  internalRoutes: {
    'production/unseen-applications': countUnseenApplications,
    'production/applicant': findApplicant,
    'production/person-to-block': personToBlock,
    'production/resume-access': resumeAccess,
    'production/picture-access': pictureAccess,
    'production/files-in-use': filesInUse,
    'production/public-changes': answerPublicChanges,
    'production/personal-data': personalData,
  },
  events: {
    'alert.stopped': onAlertStopped,
    'blocks.changed': onBlocksChanged,
    'conversation.started': onConversationStarted,
    'user.updated': onUserUpdated,
    'user.suspension-changed': onSuspensionChanged,
    'user.access-revoked': endCalendarLinks,
    'user.deleted': onUserDeleted,
  },
  live,
  commands: { seed: seedPostings, 'seed-profiles': seedProfiles },
  timers: {
    // Often, since it also takes a production off the lists when its deadline day ends.
    'scheduled-jobs': { everyMs: 2 * SECOND, run: runScheduledJobs },
    [ANNOUNCE]: { everyMs: 5 * SECOND, run: announceProductions },
    'pending-changes': { everyMs: 2 * SECOND, run: applyPendingChanges },
    [FINISH_DELETIONS]: { everyMs: 5 * SECOND, run: finishDeletions },
    [FINISH_ERASURES]: { everyMs: 5 * SECOND, run: finishErasures },
    'renew-search-tokens': { everyMs: 10 * SECOND, run: renewSearchTokens },
    'expire-offers': { everyMs: 2 * SECOND, run: expireOffers },
    'adopt-hires': { everyMs: 5 * SECOND, run: adoptHires },
    'repeat-erasures': { everyMs: 5 * SECOND, run: repeatErasures },
    'repeat-suspensions': { everyMs: 5 * SECOND, run: repeatSuspensions },
    [REFRESH_PROFILES]: { everyMs: 2 * SECOND, run: refreshStaleProfiles },
    'draw-order': { everyMs: 10 * MINUTE, run: drawTomorrowsOrder },
    'daily-alerts': { everyMs: MINUTE, run: sendDailyAlerts },
    retention: { everyMs: 10 * MINUTE, run: removeOldApplications },
    'count-usage': { everyMs: 10 * SECOND, run: recountUsage },
  },
  backup: {
    replaceable: () => ({ usage: {} }),
    revoke: (_, staged) => staged('calendar_links').deleteMany({}),
  },
});
