import { serveRemote } from '@filmhold/web-kit/server/serve-remote.ts';

await serveRemote('productions', import.meta.dirname);
