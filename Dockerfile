FROM rust:1-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# Fonts, messages, SQLite and root certificates are all inside the binary.
FROM debian:trixie-slim
RUN install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /source/target/release/hivebot /usr/local/bin/hivebot
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hivebot"]
