<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rebend</groupId>
    <artifactId>rebend</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>rebend-checker</artifactId>
  <description>The library that checks and replays Bend proofs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rebend</groupId>
      <artifactId>rebend-grammar</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.21.2</version>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>1.21.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Mutation testing of the kernel and the numeric core: see docs/trust.md. -->
    <profile>
      <id>pit</id>
      <properties>
        <targetClasses>dev.rebend.kernel.*,dev.rebend.numeric.*</targetClasses>
        <threads>2</threads>
        <mutationThreshold>90</mutationThreshold>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetTests>
                <param>dev.rebend.kernel.*</param>
                <param>dev.rebend.numeric.*</param>
                <param>dev.rebend.ConformanceTest</param>
                <param>dev.rebend.MessagesTest</param>
                <param>dev.rebend.LimitsTest</param>
                <param>dev.rebend.StatusTest</param>
                <param>dev.rebend.BlockingTest</param>
                <param>dev.rebend.EvaluationTest</param>
                <param>dev.rebend.replay.PrimitivesTest</param>
                <param>dev.rebend.replay.CounterexampleTest</param>
              </targetTests>
              <excludedGroups>repeats</excludedGroups>
              <!-- Negating a check rejects good programs. Only removing it shows whether a test needs it. -->
              <mutators>DEFAULTS,REMOVE_CONDITIONALS</mutators>
              <jvmArgs>
                <arg>-Xmx1g</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-XX:TieredStopAtLevel=1</arg>
              </jvmArgs>
              <outputFormats>HTML,XML</outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
