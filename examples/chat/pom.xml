<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwire</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>chat</artifactId>
  <description>Rooms and names, from a Swing window, a web page and nc.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickwire</groupId>
      <artifactId>examples-common</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
    <dependency>
      <groupId>dev.tickwire</groupId>
      <artifactId>test-support</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <configuration>
          <rules>
            <bannedDependencies>
              <includes combine.children="append">
                <include>dev.tickwire:examples-common</include>
                <include>com.formdev:flatlaf</include>
              </includes>
            </bannedDependencies>
          </rules>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
