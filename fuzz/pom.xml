<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwire</groupId>
    <artifactId>tickwire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fuzz</artifactId>
  <description>Jazzer targets for Tickwire's parsers. Built only with -Pfuzz.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <each>20s</each>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tickwire</groupId>
      <artifactId>snake-battle</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tickwire</groupId>
      <artifactId>test-support</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Jazzer fuzzes one target in a JVM, and writes its corpus and findings where it runs. -->
          <reuseForks>false</reuseForks>
          <workingDirectory>${project.build.directory}</workingDirectory>
          <argLine>-Xmx256m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          <environmentVariables>
            <JAZZER_FUZZ>1</JAZZER_FUZZ>
          </environmentVariables>
          <systemPropertyVariables>
            <jazzer.max_duration>${each}</jazzer.max_duration>
            <jazzer.instrument>dev.tickwire.**</jazzer.instrument>
            <!-- Jazzer gives each input this long. JUnit would give it to the whole run. -->
            <junit.jupiter.execution.timeout.default>20s</junit.jupiter.execution.timeout.default>
            <junit.jupiter.execution.timeout.mode>disabled</junit.jupiter.execution.timeout.mode>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
