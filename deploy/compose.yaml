# docker volume create hivebot
# docker compose run --rm hivebot setup
# docker compose up -d
name: hivebot

services:
  hivebot:
    # From `docker load` or `docker build`. No registry has it.
    image: hivebot
    pull_policy: never
    container_name: hivebot
    restart: unless-stopped
    init: true
    stop_grace_period: 15s
    volumes:
      - hivebot:/data
    # Unlike the default, this driver limits the log's size.
    logging:
      driver: local

  # Restores a file that lies beside this one: docker compose run --rm restore hive.db
  restore:
    image: hivebot
    pull_policy: never
    profiles: [tools]
    network_mode: none
    volumes:
      - hivebot:/data
      - .:/host:ro
    # Only its owner can read the file, so the bot's user is given the right to read anyone's.
    user: root
    entrypoint:
      - sh
      - -c
      - >-
        for word; do shift; case $$word in -*) ;; *) word=/host/$$word ;; esac; set -- "$$@" "$$word"; done;
        exec setpriv --reuid 10001 --regid 10001 --clear-groups
        --inh-caps +dac_override --ambient-caps +dac_override hivebot restore "$$@"
      - restore

volumes:
  # As it is external, `docker compose down --volumes` leaves the games alone.
  hivebot:
    external: true
