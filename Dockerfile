FROM maven:3.9-eclipse-temurin-17 AS maven

FROM quay.io/quarkus/ubi9-quarkus-mandrel-builder-image:jdk-25 AS build
COPY --from=maven /usr/share/maven /opt/maven
ENV PATH=/opt/maven/bin:$PATH
USER quarkus
WORKDIR /project

# Empty for a SQLite image.
ARG MAVEN_FLAGS=-Ppostgres

# Dependencies get a layer of their own, which lasts until the POM changes.
COPY --chown=quarkus:quarkus pom.xml ./
COPY --chown=quarkus:quarkus .mvn .mvn
RUN mvn --batch-mode -Dnative $MAVEN_FLAGS quarkus:go-offline

COPY --chown=quarkus:quarkus src/main src/main
RUN mvn --batch-mode -Dnative $MAVEN_FLAGS -DskipTests package

FROM quay.io/quarkus/ubi9-quarkus-micro-image:2.0
COPY --from=build /project/target/*-runner /app/twenty48
ENV TWENTY48_DATA_DIR=/data QUARKUS_HTTP_HOST=0.0.0.0
# A new volume takes the owner of the folder that it is mounted on. Every builder gives that folder to the user when it
# copies a file into it, whereas some make a WORKDIR as root.
COPY --chown=1001:0 src/main/docker/README /data/
USER 1001
WORKDIR /data
EXPOSE 8080 9000
ENTRYPOINT ["/app/twenty48"]
CMD ["-Xmx256m"]
