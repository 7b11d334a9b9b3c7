# deploy/build replaces this stage with a folder that holds the same two paths.
FROM rust:1-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked && cp target/release/hivebot / && install -d -m 700 /volume/data

# Fonts, messages, SQLite and root certificates are all inside the binary.
# This stage runs nothing, so any processor can build it for any other.
FROM debian:trixie-slim
COPY --from=build /hivebot /usr/local/bin/hivebot
COPY --from=build --chown=10001:10001 /volume/ /
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hivebot"]
# Docker would restart for ever a bot that exits because the host must act.
CMD ["--pause-on-error"]
