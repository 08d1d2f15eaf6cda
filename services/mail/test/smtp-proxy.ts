import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const mailpit = new URL(process.env.SMTP_URL!);

/** Stands in front of Mailpit. It can be down, and it gives its own reply to a command that holds a given text. */
export async function startSmtpProxy() {
  const replies = new Map<string, string>();
  const messageIds: string[] = [];
  const commands: string[] = [];
  const delay = { ackMs: 0 };

  function relay(client: Socket) {
    const upstream = connect(Number(mailpit.port), mailpit.hostname).on('error', () => client.destroy());
    upstream.pipe(client).on('error', () => upstream.destroy());
    client.on('close', () => upstream.destroy());
    client.on('data', (chunk) => {
      const text = chunk.toString();
      const messageId = /^Message-ID: <(.+)>/im.exec(text)?.[1];
      if (messageId) messageIds.push(messageId);
      commands.push(...(text.match(/^(?:EHLO|AUTH) .*/gm) ?? []));
      const [, reply] = [...replies].find(([held]) => text.includes(held)) ?? [];
      if (reply) client.end(`${reply}\r\n`);
      else if (text.endsWith('\r\n.\r\n')) setTimeout(() => upstream.write(chunk), delay.ackMs);
      else upstream.write(chunk);
    });
  }

  const server = createServer(relay);
  const start = (port: number) => once(server.listen(port, '127.0.0.1'), 'listening');
  await start(0);
  const { port } = server.address() as AddressInfo;
  return {
    url: `smtp://127.0.0.1:${port}`,
    replies,
    messageIds,
    commands,
    delay,
    up: () => start(port),
    down: () => new Promise((resolve) => server.close(resolve)),
  };
}
