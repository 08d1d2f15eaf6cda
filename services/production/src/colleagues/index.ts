// This module lets an owner share a production with colleagues.
import type { Module } from '../shared/module.ts';
import { acceptInvitation, inviteColleague } from './invitations.ts';
import { removeColleague } from './remove-colleague.ts';

export { withdrawInvitations } from './invitations.ts';
export { changeColleagueAddress, eraseFromColleagues, exportFromColleagues } from './personal-data.ts';
export { setColleagues } from './set-colleagues.ts';

export const colleaguesModule = {
  routes: {
    'POST /api/production/:id/managers': inviteColleague,
    'POST /api/production/:id/managers/accept': acceptInvitation,
    'DELETE /api/production/:id/managers/:userId': removeColleague,
  },
} satisfies Module;
