import { defineService } from '@filmhold/service-kit/service';
import { applicantOf } from './applications/applicant-of.ts';
import { countUnseenApplications } from './applications/count-unseen-applications.ts';
import { onConversationStarted } from './applications/on-conversation-started.ts';
import { submitApplication } from './applications/submit-application.ts';
import { createDeps } from './deps.ts';
import { findExternalPostings } from './external/find-external-postings.ts';
import { filesInUse } from './files/files-in-use.ts';
import { resumeAccess } from './files/resume-access.ts';
import { migrations } from './migrations.ts';
import { deleteProduction } from './productions/delete-production.ts';
import { featureProduction, listFeatured } from './productions/featuring.ts';
import { listOwnProductions } from './productions/list-own-productions.ts';
import { listProductions } from './productions/list-productions.ts';
import { publishExternalPosting, publishProduction } from './productions/publish-production.ts';
import { showProduction } from './productions/show-production.ts';

export const productionService = defineService({
  name: 'production',
  settings: {},
  asks: ['upload'],
  migrations,
  createDeps,
  routes: {
    'GET /api/productions': listProductions,
    'GET /api/featured-productions': listFeatured,
    'GET /api/production/:id': showProduction,
    'GET /api/profileproductions': listOwnProductions,
    'POST /api/production/add': publishProduction,
    'POST /api/production/admin-add': publishExternalPosting,
    'GET /api/admin/external-postings': findExternalPostings,
    'PUT /api/production/:id/featured': featureProduction,
    'DELETE /api/production/:id': deleteProduction,
    'POST /api/production/apply': submitApplication,
  },
  answers: {
    'production/unseen-applications': countUnseenApplications,
    'production/applicant': applicantOf,
    'production/resume-access': resumeAccess,
    'production/files-in-use': filesInUse,
  },
  events: { 'conversation.started': onConversationStarted },
});
