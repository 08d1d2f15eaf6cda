import { defineService } from '@filmhold/service-kit/service';
import { resendVerification } from './accounts/resend-verification.ts';
import { signUp } from './accounts/sign-up.ts';
import { verifyEmail } from './accounts/verify-email.ts';
import { grantAdminCommand, grantConfiguredAdmins, revokeAdminCommand } from './admins/admin-rights.ts';
import { createDeps, settings } from './deps.ts';
import { migrations } from './migrations.ts';
import { changePassword } from './passwords/change-password.ts';
import { requestPasswordReset } from './passwords/request-password-reset.ts';
import { resetPassword } from './passwords/reset-password.ts';
import { exchangeSession } from './sessions/exchange-session.ts';
import { logIn } from './sessions/log-in.ts';
import { logOut } from './sessions/log-out.ts';

export const authService = defineService({
  name: 'auth',
  settings,
  asks: [],
  migrations,
  createDeps,
  prepare: grantConfiguredAdmins,
  routes: {
    'POST /api/signup': signUp,
    'GET /api/verificer-email': verifyEmail,
    'POST /api/resend-verification': resendVerification,
    'POST /api/login': logIn,
    'POST /api/logout': logOut,
    'PUT /api/profileedit/:id': changePassword,
    'POST /api/request-password-reset': requestPasswordReset,
    'POST /api/reset-password': resetPassword,
  },
  answers: { 'auth/session': exchangeSession },
  events: {},
  commands: { 'grant-admin': grantAdminCommand, 'revoke-admin': revokeAdminCommand },
  backup: {
    replaceable: (deps) => ({ users: { email: { $in: deps.settings.ADMIN_EMAILS } }, sessions: {}, links: {} }),
  },
});
