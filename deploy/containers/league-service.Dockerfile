# Build from the project's root, after `mvn package`:
#   docker build -f deploy/containers/league-service.Dockerfile -t charkoni/league-service league-service/target/quarkus-app
FROM eclipse-temurin:21-jre

# The libraries change least, so they get a layer of their own.
COPY lib /opt/charkoni/lib
COPY quarkus /opt/charkoni/quarkus
COPY app /opt/charkoni/app
COPY quarkus-run.jar /opt/charkoni/

ENV QUARKUS_HTTP_HOST=0.0.0.0 \
    CHARKONI_KEYS=/etc/charkoni/keys \
    MALLOC_ARENA_MAX=2 \
    JAVA_TOOL_OPTIONS="-Xmx256m -Xmn96m -XX:+UseSerialGC -XX:+ExitOnOutOfMemoryError"

USER 1001:0
EXPOSE 8080
ENTRYPOINT ["java", "--enable-native-access=ALL-UNNAMED", "-jar", "/opt/charkoni/quarkus-run.jar"]
