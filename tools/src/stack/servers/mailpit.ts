import { acceptsConnections, answers, LOOPBACK } from '../launcher/ports.ts';
import type { Address, Server, ServerUrls } from './server.ts';

function settings(folder: string): Record<string, string> {
  return {
    MP_DATABASE: `${folder}/mail.db`,
    // The inbox has no limit, because a long fault run audits every mail.
    MP_MAX_MESSAGES: '0',
    MP_SMTP_DISABLE_RDNS: 'true',
    MP_DISABLE_VERSION_CHECK: 'true',
  };
}

function urls(smtp: Address, inbox: Address): ServerUrls {
  return { SMTP_URL: `smtp://${smtp.host}:${smtp.port}`, MAILPIT_URL: `http://${inbox.host}:${inbox.port}` };
}

export const mailpit: Server = {
  name: 'mailpit',
  setting: 'SMTP_URL',
  condaPackage: 'mailpit=1.30',

  async startFromConda({ launcher, folder, run }) {
    const smtp = await launcher.portFor('smtp');
    const inbox = await launcher.portFor('mailpit');
    await run({
      command: ['mailpit', '--smtp', `${LOOPBACK}:${smtp}`, '--listen', `${LOOPBACK}:${inbox}`],
      env: settings(folder),
      isReady: async () => (await answers(`http://${LOOPBACK}:${inbox}/readyz`)) && acceptsConnections(smtp),
    });
    return urls({ host: LOOPBACK, port: smtp }, { host: LOOPBACK, port: inbox });
  },

  container: () => ({
    image: 'axllent/mailpit:v1.30',
    env: settings('/data'),
    ports: [1025, 8025],
    dataPath: '/data',
    connect: async (addressOf) => urls(addressOf(1025), addressOf(8025)),
  }),
};
