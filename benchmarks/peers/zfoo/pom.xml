<?xml version="1.0" encoding="UTF-8"?>
<!-- zfoo brings Netty 4.1, so it cannot share Tickwire's class path. The harness fetches these on first use. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.tickwire</groupId>
  <artifactId>bench-zfoo</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>com.zfoo</groupId>
      <artifactId>net</artifactId>
      <version>4.1.4</version>
    </dependency>
    <!-- zfoo uses epoll when it finds the native library. -->
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-transport-native-epoll</artifactId>
      <version>4.1.122.Final</version>
      <classifier>linux-x86_64</classifier>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-transport-native-epoll</artifactId>
      <version>4.1.122.Final</version>
      <classifier>linux-aarch_64</classifier>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <outputDirectory>lib</outputDirectory>
          <stripVersion>true</stripVersion>
          <overWriteReleases>true</overWriteReleases>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
