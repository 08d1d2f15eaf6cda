import { defineService } from '@filmhold/service-kit/service';
import { MINUTE } from '@filmhold/service-kit/time';
import { accountByAddress } from './accounts/account-by-address.ts';
import { signUp } from './accounts/sign-up.ts';
import { resendVerification, verifyEmail } from './accounts/verify-email.ts';
import { grantAdminCommand, grantConfiguredAdmins, revokeAdminCommand } from './admins/admin-rights.ts';
import { changeEmailCommand } from './admins/change-email.ts';
import { authChecks } from './admins/checks.ts';
import { addSignUpMetrics, countSignUps } from './admins/count-sign-ups.ts';
import { findUsers, readUserLog } from './admins/find-users.ts';
import { correctName, setSuspension } from './admins/moderate-users.ts';
import { backup } from './backup.ts';
import { contract } from './contract.ts';
import { createDeps, settings } from './deps.ts';
import { deleteAccountCommand, eraseAccountsCommand } from './erasure/commands.ts';
import { confirmErasure, deleteAccount } from './erasure/delete-account.ts';
import { eraseUnverifiedAccounts } from './erasure/erase-account.ts';
import { exportAccount } from './export/export-account.ts';
import { migrations } from './migrations.ts';
import { changePassword } from './passwords/change-password.ts';
import { checkResetLink, requestPasswordReset, resetPassword } from './passwords/reset-password.ts';
import { clearSecondFactorCommand } from './second-factor/clear-command.ts';
import { beginSetup, showSecondFactor, turnOff, turnOn } from './second-factor/turn-on-and-off.ts';
import { endSessionsCommand } from './sessions/end-sessions-command.ts';
import { exchangeSession } from './sessions/exchange-session.ts';
import { logIn } from './sessions/log-in.ts';
import { endLogin, endOtherLogins, listLogins, logOut } from './sessions/own-logins.ts';

export const authService = defineService({
  contract,
  settings,
  migrations,
  createDeps,
  addMetrics: addSignUpMetrics,
  prepare: grantConfiguredAdmins,
  routes: {
    'POST /api/signup': signUp,
    'GET /api/verificer-email': verifyEmail,
    'POST /api/resend-verification': resendVerification,
    'POST /api/login': logIn,
    'POST /api/logout': logOut,
    'PUT /api/profileedit/:id': changePassword,
    'POST /api/request-password-reset': requestPasswordReset,
    'GET /api/reset-password': checkResetLink,
    'POST /api/reset-password': resetPassword,
    'GET /api/account/export': exportAccount,
    'DELETE /api/account': deleteAccount,
    'GET /api/account/erased': confirmErasure,
    'GET /api/account/second-factor': showSecondFactor,
    'POST /api/account/second-factor/setup': beginSetup,
    'POST /api/account/second-factor': turnOn,
    'DELETE /api/account/second-factor': turnOff,
    'GET /api/account/logins': listLogins,
    'DELETE /api/account/logins/:id': endLogin,
    'DELETE /api/account/logins': endOtherLogins,
    'GET /api/account/client-address': (_, { clientAddress }) => Promise.resolve({ address: clientAddress }),
    'GET /api/admin/sign-ups': countSignUps,
    'GET /api/admin/users': findUsers,
    'PUT /api/admin/users/:id/suspension': setSuspension,
    'PUT /api/admin/users/:id/name': correctName,
    'GET /api/admin/user-log': readUserLog,
  },
  internalRoutes: { 'auth/session': exchangeSession, 'auth/account-by-address': accountByAddress },
  events: {},
  timers: {
    'erase-unverified-accounts': { everyMs: 10 * MINUTE, run: eraseUnverifiedAccounts },
  },
  commands: {
    'grant-admin': grantAdminCommand,
    'revoke-admin': revokeAdminCommand,
    'change-email': changeEmailCommand,
    'delete-account': deleteAccountCommand,
    'erase-accounts': eraseAccountsCommand,
    'clear-second-factor': clearSecondFactorCommand,
    'end-sessions': endSessionsCommand,
  },
  checks: authChecks,
  backup,
});
