import { serveRemote } from '@filmhold/web-kit/server/serve-remote.ts';

await serveRemote('profile', import.meta.dirname);
