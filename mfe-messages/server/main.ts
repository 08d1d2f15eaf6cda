import { serveRemote } from '@filmhold/web-kit/server/serve-remote.ts';

await serveRemote('messages', import.meta.dirname);
