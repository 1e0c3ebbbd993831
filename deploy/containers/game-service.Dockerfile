# Build from the project's root, after `mvn package`:
#   docker build -f deploy/containers/game-service.Dockerfile -t charkoni/game-service game-service/target/quarkus-app
FROM eclipse-temurin:21-jre

# The libraries change least, so they get a layer of their own.
COPY lib /opt/charkoni/lib
COPY quarkus /opt/charkoni/quarkus
COPY app /opt/charkoni/app
COPY quarkus-run.jar /opt/charkoni/

# Any user in group 0 may keep the store, so the container can run as whoever owns the keys.
RUN install -d -m 0770 -g 0 /var/lib/charkoni
VOLUME /var/lib/charkoni
ENV CHARKONI_STORE=/var/lib/charkoni/store

ENV QUARKUS_HTTP_HOST=0.0.0.0 \
    CHARKONI_KEYS=/etc/charkoni/keys \
    MALLOC_ARENA_MAX=2 \
    JAVA_TOOL_OPTIONS="-Xmx256m -Xmn96m -XX:+UseSerialGC -XX:+ExitOnOutOfMemoryError"

USER 1001:0
EXPOSE 8081
ENTRYPOINT ["java", "--enable-native-access=ALL-UNNAMED", "-jar", "/opt/charkoni/quarkus-run.jar"]
