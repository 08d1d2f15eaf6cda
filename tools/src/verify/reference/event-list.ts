import { envelope, type EventDefinition } from '@filmhold/contracts/common/event';
import { ownerOf } from '@filmhold/contracts/contracts';
import { events } from '@filmhold/contracts/events';
import * as z from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function typeOf(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
  if (schema.type === 'array') return `list of ${typeOf(schema.items as Schema)}`;
  return schema.format ?? [schema.type ?? 'any'].flat().join(' or ');
}

function fieldRows({ properties = {}, required = [] }: Schema, parent = ''): string[][] {
  return Object.entries(properties as Record<string, Schema>).flatMap(([name, field]) => [
    [`\`${parent}${name}\``, typeOf(field) + (required.includes(name) ? '' : ', optional'), field.description ?? ''],
    ...fieldRows(field, `${parent}${name}.`),
  ]);
}

const fields = (schema: z.ZodObject): string => table(['Field', 'Type', 'Note'], fieldRows(z.toJSONSchema(schema)));

export function eventList(): string {
  const all = Object.entries<EventDefinition>(events);
  return [
    '# Events',
    'Written by `npm run docs` from `packages/contracts`. Change an event there, and only by adding optional fields.',
    table(
      ['Event', 'Published by', 'Queued for'],
      all.map(([type, { consumers }]) => [`\`${type}\``, ownerOf(type), consumers.join(', ') || 'no service']),
    ),
    'The gateway consumes events too: those that have `live` in their envelope, which it passes on to open pages.',
    '## The envelope',
    'Every event has these fields. The sections below describe its `data`.',
    fields(envelope),
    ...all.flatMap(([type, { summary, data }]) => [`## ${type}`, `${summary}.`, fields(data)]),
  ].join('\n\n');
}
