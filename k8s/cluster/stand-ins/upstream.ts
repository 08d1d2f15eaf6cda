// What each upstream Dockerfile sets, apart from its programs. A pod inherits all of it, so a stand-in must have it too.

/** Both official images start as root, and have an account with this id for the server. */
function account(name: string, home: string, ...folders: string[]): string {
  const owned = [home, ...folders].join(' ');
  return `RUN mkdir -p /etc ${owned} && chown 999:999 ${owned} && echo '${name}:x:999:999::${home}:/bin/sh' >> /etc/passwd`;
}

/** From docker-library/mongo. */
export const MONGO = `${account('mongodb', '/data/db', '/data/configdb')}
ENV HOME=/data/db GLIBC_TUNABLES=glibc.pthread.rseq=0
VOLUME /data/db /data/configdb`;

/** From docker-library/rabbitmq. */
export const rabbitmqIn = (home: string): string =>
  String.raw`${account('rabbitmq', '/var/lib/rabbitmq', '/var/log/rabbitmq', '/etc/rabbitmq', '/etc/rabbitmq/conf.d')}
RUN sed -i 's/^SYS_PREFIX=.*/SYS_PREFIX=/' ${home}/sbin/rabbitmq-defaults \
 && echo '[rabbitmq_prometheus].' > /etc/rabbitmq/enabled_plugins \
 && printf 'loopback_users.guest = false\nlog.console = true\n' > /etc/rabbitmq/conf.d/10-defaults.conf
ENV HOME=/var/lib/rabbitmq RABBITMQ_DATA_DIR=/var/lib/rabbitmq LANG=C.UTF-8 LANGUAGE=C.UTF-8 LC_ALL=C.UTF-8
VOLUME /var/lib/rabbitmq`;

/** From pgsty/silo. */
export const SILO = String.raw`ENV HOME=/tmp MC_CONFIG_DIR=/tmp/.mc MINIO_CONFIG_ENV_FILE=config.env \
 MINIO_ACCESS_KEY_FILE=access_key MINIO_SECRET_KEY_FILE=secret_key MINIO_KMS_SECRET_KEY_FILE=kms_master_key \
 MINIO_ROOT_USER_FILE=access_key MINIO_ROOT_PASSWORD_FILE=secret_key
VOLUME /data`;

/** From axllent/mailpit, which runs as root, and has no folder for its data. */
export const MAILPIT = 'EXPOSE 1025 1110 8025';
