<?xml version="1.0" encoding="UTF-8"?>
<protocols>
  <module id="1" name="bench">
    <protocol id="1000" location="ZfooServer$Packet"/>
  </module>
</protocols>
