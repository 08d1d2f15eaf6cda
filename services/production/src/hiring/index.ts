// This module owns the life cycle from an application or an offer to a hire on agreed terms.
import { SECOND } from '@filmhold/service-kit/time';
import { productionSaved } from '../postings/index.ts';
import { on } from '../shared/hooks.ts';
import type { Module } from '../shared/module.ts';
import { findApplicant, onConversationStarted } from './applications/conversations.ts';
import { decideApplication } from './applications/decide-application.ts';
import { declineLacking } from './applications/decline-lacking.ts';
import { hireSeveral } from './applications/hire-applicants.ts';
import { listOwnApplications } from './applications/list-own-applications.ts';
import { FINISH_DELETIONS, finishDeletions } from './applications/remove-applications.ts';
import { submitApplication } from './applications/submit-application.ts';
import { declineTheRest } from './applications/waiting-applicants.ts';
import { withdrawApplication } from './applications/withdraw-application.ts';
import { writeNote } from './applications/write-note.ts';
import { findApplicants } from './board/find-applicants.ts';
import { listOwnProductions } from './board/list-own-productions.ts';
import { showProduction } from './board/show-production.ts';
import { countUnseenApplications, dropFormerManagersUnseen } from './board/unseen-applications.ts';
import { notifyOfCrewPhone } from './crew-phone.ts';
import { dismissGap } from './gaps/dismiss-gap.ts';
import { addGuest } from './guests/add-guests.ts';
import { addWholeCrew } from './guests/add-whole-crew.ts';
import { correctGuest, removeGuest, showGuestLink } from './guests/manage-guests.ts';
import { eraseGuestsCommand, eraseOwnDetails } from './guests/personal-data.ts';
import { endOffersOnClosing } from './life-cycle/end-offers.ts';
import { answerOffer, expireOffers } from './offers/answer-offer.ts';
import { listContacts } from './offers/list-contacts.ts';
import { makeOffer, makeSeveralOffers, showOfferLink, withdrawOffer } from './offers/manage-offers.ts';
import { listOwnOffers, listProductionOffers, showOffer } from './offers/read-offers.ts';
import { chooseOffers, refuseMoreOffers } from './offers/refuse-offers.ts';
import { markAbsence, markOwnAbsence } from './set-absence.ts';
import {
  downloadCalendar,
  endCalendarLinks,
  makeCalendarLink,
  serveCalendarFeed,
  showCalendarLink,
} from './terms/calendars.ts';
import { answerProposal, propose, takeProposalBack } from './terms/change-terms.ts';
import { markAsDone } from './terms/mark-as-done.ts';

export { absenceFor } from './absence.ts';
export { loadBarriers, NO_BARRIERS } from './access.ts';
export { termsChangeOf } from './application-view.ts';
export { applicationNotFound, type Hire, isAnswered, readApplications, type StoredApplication } from './application.ts';
export {
  forgetApplications,
  forgetRemovedApplications,
  removeApplications,
  removeApplicationsLater,
} from './applications/remove-applications.ts';
export { declineUnanswered, declineWaitingAsManager, remindToAnswer } from './applications/waiting-applicants.ts';
export { productionFor } from './board/production-view.ts';
export { findGaps, type FoundGap } from './gaps/find-gaps.ts';
export { guestsChanged, readGuests, type StoredGuest } from './guest.ts';
export { addGuests, type WantedGuest } from './guests/add-guests.ts';
export { withinGuestLimit } from './guests/guest-limits.ts';
export { findGuest, loadGuest } from './guests/load-guest.ts';
export { removeGuests } from './guests/manage-guests.ts';
export { asMailedGuest } from './guests/tell-guests.ts';
export { hiresChanged, readHires, removeHires, retitleHires, type StoredHire } from './hire-records.ts';
export {
  eraseFromKeptCredits,
  givesCredits,
  keepGivenCredits,
  keptInNameOf,
  removeHiresExceptCredits,
  renameOnKeptCredits,
} from './kept-credits.ts';
export { endOffers, removeOffers } from './life-cycle/end-offers.ts';
export { countNeededFor, loadPlaces } from './life-cycle/places.ts';
export { saveHires } from './life-cycle/save-applications.ts';
export { maySee } from './may-see.ts';
export { notifyManagersOfApplicants, notifyOfBooking } from './notify-pages.ts';
export { openAt, readOfferRefusals, readOffers, type WantedOffer } from './offer.ts';
export { findKnownName, nameOnProfile } from './offers/addressee.ts';
export { barredFromOffer } from './offers/barred-from-offer.ts';
export { findOffer, loadOffer } from './offers/load-offer.ts';
export { makeOffers, withinOfferLimits } from './offers/make-offers.ts';
export { offersFor } from './offers/read-offers.ts';
export { eraseFromHiring, exportFromHiring, renameInHiring } from './personal-data.ts';
export { announceRelocation } from './terms/announce-relocation.ts';
export { addConfirmedNotice, setSharesContact } from './terms/crew-fields.ts';
export { passOnEdit } from './terms/pass-on-edit.ts';

export const hiringModule = {
  routes: {
    'GET /api/profileproductions': listOwnProductions,
    'GET /api/production/:id': showProduction,
    'POST /api/production/:id/decline-waiting': declineTheRest,
    'POST /api/production/:id/decline-lacking': declineLacking,
    'GET /api/production/:id/applicants': findApplicants,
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
    'POST /api/production/:id/crew': addGuest,
    'POST /api/production/:id/crew/batch': addWholeCrew,
    'PUT /api/production/:id/crew/:memberId': correctGuest,
    'DELETE /api/production/:id/crew/:memberId': removeGuest,
    'GET /api/production/:id/crew/:memberId/link': showGuestLink,
    'POST /api/guest/erasure': eraseOwnDetails,
    'PUT /api/guest/absence': markOwnAbsence,
    'PUT /api/applications/:id/absence': markAbsence,
    'GET /api/contacts': listContacts,
    'DELETE /api/applications/:id/gap': dismissGap,
    'POST /api/applications/:id/done': markAsDone,
  },
  internalRoutes: {
    'production/unseen-applications': countUnseenApplications,
    'production/applicant': findApplicant,
  },
  events: {
    'conversation.started': onConversationStarted,
    'user.access-revoked': endCalendarLinks,
  },
  timers: {
    [FINISH_DELETIONS]: { everyMs: 5 * SECOND, run: finishDeletions },
    'expire-offers': { everyMs: 2 * SECOND, run: expireOffers },
  },
  commands: { 'erase-guests': eraseGuestsCommand },
  hooks: [
    on(productionSaved, endOffersOnClosing),
    on(productionSaved, dropFormerManagersUnseen),
    on(productionSaved, notifyOfCrewPhone),
  ],
  backup: { revoke: (_, staged) => staged('calendar_links').deleteMany({}) },
} satisfies Module;
