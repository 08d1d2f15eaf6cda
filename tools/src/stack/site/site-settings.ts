import { resolve } from 'node:path';
import * as z from 'zod';
import { Problem } from '../../../bootstrap/problem.js';
import { IS_PACKAGE, ROOT } from '../../../bootstrap/root.js';
import { LOOPBACK } from '../launcher/ports.ts';

const PORT = 'a number from 1 to 65535';
const address = (protocol: RegExp, example: string): z.ZodOptional<z.ZodString> =>
  z.string().regex(protocol, `a URL such as ${example}`).optional();

const schema = z.object({
  PORT: z.coerce.number(PORT).int(PORT).min(1, PORT).max(65_535, PORT).default(3000),
  HOST: z.string().default(LOOPBACK),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'a URL such as https://filmhold.example.org' }).optional(),
  FILMHOLD_DATA: z.string().default('.data'),
  FILMHOLD_PREFIX: z
    .string()
    .regex(/^[a-z][a-z\d-]{0,39}$/, 'up to 40 small letters, digits and hyphens')
    .default('filmhold'),
  MONGODB_URL: address(/^mongodb(\+srv)?:\/\/./, 'mongodb://localhost:27017'),
  AMQP_URL: address(/^amqps?:\/\/./, 'amqp://user:password@localhost:5672'),
  S3_URL: address(/^https?:\/\/./, 'http://key:secret@localhost:9000/bucket'),
  SMTP_URL: address(/^smtps?:\/\/./, 'smtp://localhost:1025'),
});

export interface SiteSettings {
  port: number;
  host: string;
  publicUrl: string;
  dataFolder: string;
  /** The name of each database, exchange and queue begins with this, so that stacks can share servers. */
  prefix: string;
  /** These variables are passed on to every slice. */
  env: NodeJS.ProcessEnv;
}

export function siteSettings(environment: NodeJS.ProcessEnv): SiteSettings {
  const env = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const { data, error } = schema.safeParse(env);
  if (error)
    throw new Problem(error.issues.map(({ path, message }) => `${path.join()} must be ${message}.`).join('\n'));
  return {
    port: data.PORT,
    host: data.HOST,
    publicUrl: new URL(data.PUBLIC_URL ?? `http://localhost:${data.PORT}`).origin,
    dataFolder: resolve(IS_PACKAGE ? process.cwd() : ROOT, data.FILMHOLD_DATA),
    prefix: data.FILMHOLD_PREFIX,
    env,
  };
}
