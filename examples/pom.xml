<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwire</groupId>
    <artifactId>tickwire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>examples</artifactId>
  <description>The example games and their launcher.</description>
  <packaging>pom</packaging>

  <modules>
    <module>common</module>
    <module>chat</module>
    <module>snake-battle</module>
    <module>tank-battle</module>
    <module>brawl</module>
    <module>launcher</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.tickwire</groupId>
        <artifactId>examples-common</artifactId>
        <version>${project.version}</version>
      </dependency>
      <!-- The LWJGL that libGDX brings warns of a crash on JDK 25. -->
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>3.4.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
