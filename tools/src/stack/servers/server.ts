import type { Launcher } from '../launcher/launcher.ts';

export type ServerUrls = Partial<Record<'MONGODB_URL' | 'AMQP_URL' | 'S3_URL' | 'SMTP_URL' | 'MAILPIT_URL', string>>;

export interface Address {
  host: string;
  port: number;
}

export interface CondaServer {
  launcher: Launcher;
  /** The server's own data folder. */
  folder: string;
  /** Starts one of conda's programs, and keeps it running. */
  run: (program: {
    name?: string;
    command: string[];
    env?: NodeJS.ProcessEnv;
    isReady: () => Promise<boolean>;
  }) => Promise<void>;
}

/** A server that Filmhold depends on, and the two ways to start one. */
export interface Server {
  name: string;
  /** When this variable is set, it names an existing server, and none is started. */
  setting: keyof ServerUrls;
  condaPackage: string;
  startFromConda: (server: CondaServer) => Promise<ServerUrls>;
  container: (launcher: Launcher) => {
    image: string;
    command?: string[];
    env?: Record<string, string>;
    ports: number[];
    dataPath: string;
    /** `addressOf` says where each of the container's ports is published. */
    connect: (addressOf: (port: number) => Address) => Promise<ServerUrls>;
  };
}
