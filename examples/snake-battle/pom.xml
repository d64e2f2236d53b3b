<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwire</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>snake-battle</artifactId>
  <description>Snake battle: lockstep with prediction, rejoin and replays.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickwire</groupId>
      <artifactId>examples-common</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwire</groupId>
      <artifactId>framework-lockstep</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwire</groupId>
      <artifactId>test-support</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>de.thetaphi</groupId>
        <artifactId>forbiddenapis</artifactId>
        <version>3.11</version>
        <configuration>
          <includes>
            <include>**/rules/*.class</include>
          </includes>
          <signaturesArtifacts>
            <signaturesArtifact>
              <groupId>dev.tickwire</groupId>
              <artifactId>framework-lockstep</artifactId>
              <version>${project.version}</version>
              <type>jar</type>
              <path>dev/tickwire/lockstep/determinism.txt</path>
            </signaturesArtifact>
          </signaturesArtifacts>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <configuration>
          <rules>
            <bannedDependencies>
              <includes combine.children="append">
                <include>dev.tickwire:examples-common</include>
                <include>dev.tickwire:framework-lockstep</include>
              </includes>
            </bannedDependencies>
          </rules>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
