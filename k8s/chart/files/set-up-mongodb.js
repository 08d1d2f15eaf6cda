/* global db, sleep */
// Run by mongosh at each start of the bundled MongoDB. Until the first user exists, localhost may set the server up.
const admin = db.getSiblingDB('admin');
const root = { user: 'root', pwd: process.env.ROOT_PASSWORD };

// Transactions need a replica set. Clients connect directly, so the member's name is never looked up.
if (!admin.hello().isWritablePrimary) {
  try {
    admin.runCommand({ replSetInitiate: { _id: 'filmhold', members: [{ _id: 0, host: 'localhost:27017' }] } });
  } catch (error) {
    if (!['AlreadyInitialized', 'Unauthorized'].includes(error.codeName)) throw error;
  }
  for (let tries = 0; tries < 300 && !admin.hello().isWritablePrimary; tries++) sleep(200);
}

try {
  admin.auth(root.user, root.pwd);
} catch {
  admin.createUser({ ...root, roles: ['root'] });
  admin.auth(root.user, root.pwd);
}

for (const service of process.env.SERVICES.split(',')) {
  const own = db.getSiblingDB(`filmhold_${service}`);
  const account = { pwd: process.env[`${service.toUpperCase()}_PASSWORD`], roles: ['readWrite'] };
  if (own.getUser(service)) own.updateUser(service, account);
  else own.createUser({ user: service, ...account });
}
