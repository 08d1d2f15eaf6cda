import { defineService } from '@filmhold/service-kit/service';
import { MINUTE, SECOND } from '@filmhold/service-kit/time';
import { addBackupMetric, backupStoredCommand, warnOfOverdueBackup } from './backups/backup-log.ts';
import { uploadChecks } from './backups/checks.ts';
import { backupErasuresCommand, RECORD_TIMER, recordErasedGuest, recordErasures } from './backups/erasure-record.ts';
import { forgetLostFilesCommand } from './backups/lost-files.ts';
import { backup } from './backups/plan.ts';
import { contract } from './contract.ts';
import { createDeps } from './deps.ts';
import { migrations } from './migrations.ts';
import { uploadNoticeFile } from './notice-files/upload-notice-file.ts';
import { onPictureHandedOver } from './owners/on-picture-handed-over.ts';
import { onUserDeleted } from './owners/on-user-deleted.ts';
import { ownFile, personalData } from './owners/personal-data.ts';
import { servePicture } from './pictures/serve-picture.ts';
import { uploadPicture } from './pictures/upload-picture.ts';
import { removeAbandonedSpools } from './receiving/spool.ts';
import { attachFile } from './removal/attach-file.ts';
import { onProductionDeleted } from './removal/on-production-deleted.ts';
import { REMOVAL_TIMER, removeUnusedFiles } from './removal/remove-unused-files.ts';
import { serveGuestFile, serveResume } from './resumes/serve-resume.ts';
import { uploadResume } from './resumes/upload-resume.ts';
import { uploadSettings } from './settings.ts';

export const uploadService = defineService({
  contract,
  settings: uploadSettings,
  migrations,
  createDeps,
  routes: {
    'POST /api/uploadadimage': uploadPicture,
    'POST /api/uploadresume': uploadResume,
    'POST /api/uploadnoticefile': uploadNoticeFile,
    'GET /api/images/:id': servePicture,
    'GET /api/resumes/:id': serveResume,
    'GET /api/guest-files/:id': serveGuestFile,
  },
  internalRoutes: {
    'upload/attach-file': attachFile,
    'upload/personal-data': personalData,
    'upload/own-file': ownFile,
  },
  events: {
    'guest.erased': recordErasedGuest,
    'picture.handed-over': onPictureHandedOver,
    'production.deleted': onProductionDeleted,
    'user.deleted': onUserDeleted,
  },
  timers: {
    [REMOVAL_TIMER]: { everyMs: 5 * SECOND, run: removeUnusedFiles },
    'remove-abandoned-spools': { everyMs: 10 * MINUTE, run: removeAbandonedSpools },
    [RECORD_TIMER]: { everyMs: MINUTE, run: recordErasures },
    'warn-of-overdue-backup': { everyMs: 10 * MINUTE, run: warnOfOverdueBackup },
  },
  commands: {
    'backup-stored': backupStoredCommand,
    'backup-erasures': backupErasuresCommand,
    'forget-lost-files': forgetLostFilesCommand,
  },
  addMetrics: addBackupMetric,
  checks: uploadChecks,
  backup,
});
