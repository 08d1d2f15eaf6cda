import { internalAddress } from '@filmhold/contracts/common/internal-call';
import { connect } from 'amqplib';
import type { FullContract } from '../contract.ts';
import { declareConsumersQueues, declareQueue, exchangeName } from '../events/broker.ts';
import { parkedOf } from '../events/inbox.ts';
import { OUTBOX } from '../events/outbox.ts';
import { credentialSetting, urlSetting } from '../peers.ts';
import type { Kit } from '../service.ts';
import { SECOND } from '../time.ts';
import { attempt, fault, type Finding, warning } from './finding.ts';

const TIMEOUT_MS = 5 * SECOND;

function checkDatabase({ db }: Kit): Promise<Finding> {
  const mend = `Check its MongoDB address and egress, and that its user has readWrite on ${db.databaseName}.`;
  return attempt('MongoDB', mend, async () => {
    if (!(await db.command({ hello: 1 })).setName) {
      return fault(
        'MongoDB is no replica set',
        'Start it with --replSet, and run rs.initiate(). Transactions need that.',
      );
    }
    await db.client.withSession(async (session) => {
      session.startTransaction();
      await db.collection(OUTBOX).insertOne({}, { session });
      await session.abortTransaction();
    });
    const roles: { db: string }[] = (await db.command({ connectionStatus: 1 })).authInfo.authenticatedUserRoles;
    if (roles.some((role) => role.db !== db.databaseName)) {
      return warning(
        'Its MongoDB user has rights in other databases',
        'Give it the user that `filmhold secrets` describes.',
      );
    }
    const parked = await parkedOf(db).countDocuments();
    return parked > 0 ? warning(`${parked} events are parked`, 'Run its `parked` command.') : undefined;
  });
}

function checkBroker({ settings }: Kit, { name, events, consumes }: FullContract): Promise<Finding> {
  const mend = `Check its RabbitMQ address and egress, and that its user may configure, write and read ${settings.AMQP_PREFIX}.*`;
  return attempt('RabbitMQ', mend, async () => {
    // Each error also rejects the call that caused it.
    const connection = (await connect(settings.AMQP_URL, { timeout: TIMEOUT_MS })).on('error', () => undefined);
    try {
      const channel = (await connection.createChannel()).on('error', () => undefined);
      await channel.assertExchange(exchangeName(settings), 'topic');
      await declareQueue(channel, settings, name, Object.keys(consumes));
      await declareConsumersQueues(channel, settings, events);
    } finally {
      await connection.close().catch(() => undefined);
    }
  });
}

/** An empty internal call is refused as invalid, and so does nothing, but only after its credential has been accepted. */
function checkPeers({ settings }: Kit, { asks }: FullContract): Promise<Finding>[] {
  const paths = new Map(
    Object.keys(asks)
      .map(internalAddress)
      .map(({ service, path }) => [service, path]),
  );
  const byName: Record<string, unknown> = settings;
  return [...paths].map(([service, path]) =>
    attempt(
      `Asking ${service}`,
      `See that ${service} is ready, and restart both if a Secret has changed.`,
      async () => {
        const headers = { authorization: `Bearer ${String(byName[credentialSetting(service)])}` };
        const request = { method: 'POST', headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
        const { status } = await fetch(String(byName[urlSetting(service)]) + path, request);
        if (status !== 400) throw new Error(status === 401 ? 'it refuses the credential' : `it answers ${status}`);
      },
    ),
  );
}

export function kitChecks(kit: Kit, contract: FullContract): Promise<Finding>[] {
  return [checkDatabase(kit), checkBroker(kit, contract), ...checkPeers(kit, contract)];
}
