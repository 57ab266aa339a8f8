<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <music id="line-of-battle" name="Line of Battle" file="music/line-of-battle.ogg"/>
</definitions>
