<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwire</groupId>
    <artifactId>tickwire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>framework-ui</artifactId>
  <description>Panels, free of any toolkit, with Scene2D and Swing bindings.</description>

  <properties>
    <module.name>dev.tickwire.ui</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickwire</groupId>
      <artifactId>framework-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
      <optional>true</optional>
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
                <include>dev.tickwire:framework-core</include>
                <include>com.google.code.gson:gson</include>
                <include>org.slf4j:slf4j-api</include>
                <include>com.badlogicgames.gdx:gdx</include>
              </includes>
            </bannedDependencies>
          </rules>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
