import {
  MongoBulkWriteError,
  MongoClientClosedError,
  MongoError,
  MongoNetworkError,
  MongoNotConnectedError,
  MongoServerError,
  MongoServerSelectionError,
  MongoTopologyClosedError,
} from 'mongodb';

const DOWN = [
  MongoNetworkError,
  MongoServerSelectionError,
  MongoClientClosedError,
  MongoTopologyClosedError,
  MongoNotConnectedError,
];

// The server's codes for: unreachable, timed out, shutting down, out of disk, or no longer the primary.
const DOWN_CODES = new Set<unknown>([
  6, 7, 50, 64, 89, 91, 134, 189, 262, 9001, 10_107, 11_600, 11_602, 13_435, 13_436, 14_031,
]);
const DOWN_LABELS = ['TransientTransactionError', 'UnknownTransactionCommitResult', 'RetryableWriteError'];

/** Whether trying again later can succeed. */
export function isDatabaseDown(error: unknown): boolean {
  if (!(error instanceof MongoError)) return false;
  // `bulkWrite` and `insertMany` wrap even a network error, as if it were the server's reply.
  if (error instanceof MongoBulkWriteError && isDatabaseDown(error.errorResponse)) return true;
  return (
    DOWN.some((kind) => error instanceof kind) ||
    error.name === 'MongoWaitQueueTimeoutError' ||
    DOWN_CODES.has(error.code) ||
    DOWN_LABELS.some((label) => error.hasErrorLabel(label))
  );
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof MongoServerError && error.code === 11_000;
}
