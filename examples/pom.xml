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

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>
</project>
