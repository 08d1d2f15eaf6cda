import { backupCommands, type Streams } from '../backup/backup-commands.ts';
import { kitChecks } from '../doctor/kit-checks.ts';
import { parkedOf } from '../events/inbox.ts';
import { replayOutbox } from '../events/outbox.ts';
import type { Command } from '../service.ts';
import type { Assembled } from './assemble.ts';

/** An operator's mistake: printed as one line. */
export class CommandError extends Error {}

function eventCommands<Deps>({ kit: { db }, inbox }: Assembled<Deps>): Record<string, Command<Deps>> {
  return {
    parked: {
      usage: '',
      async run() {
        const rows = await parkedOf(db).find().sort({ parkedAt: 1 }).toArray();
        const lines = rows.map(({ _id, parkedAt, json, reason }) =>
          [_id, parkedAt.toISOString(), /"type":"([\w.-]+)"/.exec(json)?.[1] ?? '?', reason].join('  '),
        );
        return lines.join('\n') || 'No parked events.';
      },
    },
    'replay-parked': {
      usage: '[id]',
      async run(_, [id]) {
        const { handled, failed } = await inbox.replayParked(id);
        return `${handled} handled, ${failed} still parked.`;
      },
    },
    'drop-parked': {
      usage: '<id>',
      run: async (_, [id = '']) => `${(await parkedOf(db).deleteOne({ _id: id })).deletedCount} dropped.`,
    },
    'replay-outbox': {
      usage: '<since, as an ISO 8601 time>',
      async run(_, [since = '']) {
        if (Number.isNaN(Date.parse(since))) throw new CommandError(`"${since}" is not a time.`);
        return `${await replayOutbox(db, new Date(since))} events will be sent again.`;
      },
    },
  };
}

/** It prints JSON, which `filmhold doctor` reads. */
function doctorCommand<Deps>({ service, kit }: Assembled<Deps>): Command<Deps> {
  return {
    usage: '',
    async run(deps) {
      const findings = await Promise.all([...kitChecks(kit, service.contract), ...(service.checks?.(deps) ?? [])]);
      return JSON.stringify({ publicUrl: kit.settings.PUBLIC_URL, findings });
    },
  };
}

export async function runCommand<Deps>(
  assembled: Assembled<Deps>,
  [name = '', ...args]: string[],
  streams: Streams = process,
): Promise<string> {
  const commands = new Map(
    Object.entries({
      ...assembled.service.commands,
      doctor: doctorCommand(assembled),
      ...eventCommands(assembled),
      ...backupCommands(assembled, streams),
    }),
  );
  const command = commands.get(name);
  if (command && args.length >= command.usage.split('<').length - 1) return command.run(assembled.deps, args);
  const usages = [...commands].map(([known, { usage }]) => `  ${known} ${usage}`.trimEnd());
  throw new CommandError([`The commands of ${assembled.service.contract.name}:`, ...usages].join('\n'));
}
