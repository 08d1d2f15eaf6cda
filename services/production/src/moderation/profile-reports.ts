import type { Identity } from '@filmhold/contracts/common/identity';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import type { EventData } from '@filmhold/contracts/events';
import type { ProfileReport } from '@filmhold/contracts/production/calls/profile-reports';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { newId } from '@filmhold/service-kit/database/connect';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import { conflict, notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { ClientSession, Filter } from 'mongodb';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { findVisibleProfile, personNotFound, readProfiles, removeProfile } from '../people/index.ts';
import { collection } from '../shared/collection.ts';
import { REPORT_LIMIT } from './posting-reports.ts';

export interface StoredProfileReport extends Omit<ProfileReport, 'hasProfile' | 'createdAt' | 'decision'> {
  createdAt: Date;
  /** This is null while the report is open. */
  decidedAt: Date | null;
  decision?: { action: 'remove' | 'dismiss'; reason: string };
}

export const profileReportsOf = collection<StoredProfileReport>('profile_reports');

export async function hasOpenProfileReport(
  deps: Deps,
  userId: string,
  session: ClientSession | undefined,
): Promise<boolean> {
  return (await profileReportsOf(deps).findOne({ 'person.userId': userId, decidedAt: null }, { session })) !== null;
}

export const reportProfile: Route<Deps, 'POST /api/people/:id/reports'> = async (deps, incoming) => {
  const { user, params, body, clientAddress, limit, commit } = incoming;
  await limit(REPORT_LIMIT, clientAddress);
  return commit(async ({ session, emit }) => {
    const profile = await findVisibleProfile(deps, user, params.id, session);
    if (!profile || (await isErased(deps.db, profile._id, session))) throw personNotFound();
    const person = { userId: profile._id, name: profile.name };
    const report = { _id: newId(), person, ...body, createdAt: deps.now(), decidedAt: null };
    await profileReportsOf(deps).insertOne(report, { session });
    await emit('profile.reported', { id: report._id, revision: 1 }, eventDataOf(report));
    return { reportId: report._id, message: 'Tak. Vi ser på profilen og skriver til dig, når vi har taget stilling.' };
  });
};

export const listProfileReports: Route<Deps, 'GET /api/admin/profile-reports'> = async (deps, { query }) => {
  const { found, total } = await findPage(
    profileReportsOf(deps),
    { decidedAt: query.decided ? { $ne: null } : null },
    { sort: { decidedAt: -1, _id: -1 }, page: query.page, limit: MAX_PAGE_SIZE },
  );
  const withProfile = await readProfiles(deps).distinct('_id', {
    _id: { $in: found.map(({ person }) => person.userId) },
  });
  const reports = found.map(({ createdAt, decidedAt, decision, ...report }) => ({
    ...report,
    hasProfile: withProfile.includes(report.person.userId),
    createdAt: createdAt.toISOString(),
    decision: decidedAt && decision ? { ...decision, at: decidedAt.toISOString() } : undefined,
  }));
  return { reports, total };
};

function eventDataOf({ _id, person, email }: StoredProfileReport): EventData<'profile.reported'> {
  return { reportId: _id, userId: person.userId, reporterEmail: email };
}

type Verdict = NonNullable<StoredProfileReport['decision']>;

async function settle(
  deps: Deps,
  transaction: Transaction,
  filter: Filter<StoredProfileReport>,
  decision: Verdict,
): Promise<void> {
  const { session, emitAll } = transaction;
  const open = { ...filter, decidedAt: null };
  const reports = await profileReportsOf(deps).find(open, { session }).toArray();
  await profileReportsOf(deps).updateMany(open, { $set: { decidedAt: deps.now(), decision } }, { session });
  await emitAll(
    'profile.report-decided',
    reports.map((report) => ({
      subject: { id: report._id, revision: 2 },
      data: { ...eventDataOf(report), ...decision },
    })),
  );
}

/** The profile's owner is told, unless they have already deleted it themselves. */
async function takeDown(
  deps: Deps,
  transaction: Transaction,
  admin: Identity,
  { userId, name, reason }: Person & { reason: string },
): Promise<{ message: string }> {
  await settle(deps, transaction, { 'person.userId': userId }, { action: 'remove', reason });
  const removed = await removeProfile(deps, transaction, userId);
  if (removed) await transaction.emit('profile.removed', { id: userId, revision: 0 }, { userId, reason });
  const description = removed ? 'Fjernede en profilside' : 'Gav medhold i en anmeldelse af en slettet profilside';
  await logAdminAction(deps, transaction, admin, {
    action: 'profile.removed',
    description,
    targetId: userId,
    targetName: name,
    reason,
  });
  return { message: removed ? 'Profilsiden er fjernet.' : 'Profilsiden var allerede slettet. Anmelderen får besked.' };
}

export const decideProfileReport: Route<Deps, 'POST /api/admin/profile-reports/:id/decision'> = (deps, incoming) =>
  incoming.commit(async (transaction) => {
    const { user, params, body } = incoming;
    const report = await profileReportsOf(deps).findOne({ _id: params.id }, { session: transaction.session });
    if (!report) throw notFound('Anmeldelsen blev ikke fundet.');
    if (report.decidedAt) throw conflict('already_decided', 'Anmeldelsen er allerede afgjort.');
    const { person } = report;
    if (body.action === 'remove') return takeDown(deps, transaction, user, { ...person, reason: body.reason });
    await settle(deps, transaction, { _id: report._id }, body);
    await logAdminAction(deps, transaction, user, {
      action: 'profile-report.dismissed',
      description: 'Afviste en anmeldelse af en profilside',
      targetId: person.userId,
      targetName: person.name,
      reason: body.reason,
    });
    return { message: 'Anmeldelsen er afvist.' };
  });

export const removeProfileAsAdmin: Route<Deps, 'POST /api/people/:id/remove'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const profile = await readProfiles(deps).findOne({ _id: params.id }, { session: transaction.session });
    if (!profile) throw personNotFound();
    return takeDown(deps, transaction, user, { userId: profile._id, name: profile.name, reason: body.reason });
  });
