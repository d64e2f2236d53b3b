<?xml version="1.0" encoding="UTF-8"?>
<beans xmlns="http://www.springframework.org/schema/beans"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
       xmlns:net="http://www.zfoo.com/schema/net"
       xsi:schemaLocation="
         http://www.springframework.org/schema/beans http://www.springframework.org/schema/beans/spring-beans.xsd
         http://www.zfoo.com/schema/net http://www.zfoo.com/schema/net-1.0.xsd">
  <net:net id="bench" protocol-location="protocol.xml"/>
</beans>
