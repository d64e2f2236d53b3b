<configuration>
  <!-- Standard output is for results. -->
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <root level="${tickwire.log:-WARN}">
    <appender-ref ref="console"/>
  </root>
</configuration>
