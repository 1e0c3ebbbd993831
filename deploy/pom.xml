<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.charkoni</groupId>
    <artifactId>charkoni</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>charkoni-deploy</artifactId>
  <description>The charkoni command and the whole-system tests</description>

  <dependencies>
    <dependency>
      <groupId>org.charkoni</groupId>
      <artifactId>charkoni-contracts</artifactId>
    </dependency>
    <dependency>
      <groupId>org.charkoni</groupId>
      <artifactId>charkoni-servers</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>
</project>
