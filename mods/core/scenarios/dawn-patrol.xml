<?xml version="1.0" encoding="UTF-8"?>
<!-- The smallest battle there is: two ships and one objective. -->
<scenario name="Dawn Patrol" difficulty="normal" format="1" seed="1" time-limit="600" music="line-of-battle" environment="ice-ring"
          briefing="One Dart, one Wasp, and 75 seconds before his friends arrive. Left to herself, your pilot will trade passes with him all morning, so press F3 and fly. His ripper wants you close: keep your nose on him, back away, and fire as he comes."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>

  <unit id="lark" name="Lark" type="duelling-dart" faction="concord" x="-800" y="150"/>
  <unit id="red-jack" name="Red Jack" type="duelling-wasp" faction="reavers" x="800" y="-150" heading="180"/>

  <prop type="rock" x="0" y="-420" heading="0"/>
  <prop type="rock" x="150" y="480" heading="70"/>
  <prop type="pebble" x="-380" y="-260" heading="140"/>
  <prop type="pebble" x="520" y="260" heading="210"/>

  <trigger id="taunt">
    <when><attacked unit="lark"/></when>
    <do><message from="red-jack" text="Nine of yours I have painted on this hull. Hold still for the tenth."/></do>
  </trigger>
  <trigger id="friends">
    <when><time after="60"/></when>
    <do><message from="red-jack" text="Fifteen seconds, Lark. I can see their engines."/></do>
  </trigger>
  <trigger id="rattled">
    <when><health unit="red-jack" below="0.4"/></when>
    <do><message from="red-jack" text="That was the good wing!"/></do>
  </trigger>

  <objective id="ace" text="Shoot down Red Jack within 75 seconds" score="300">
    <defeated unit="red-jack"/>
    <fail-when><time after="75"/></fail-when>
  </objective>
  <objective id="unmarked" kind="bonus" text="Keep over half of your hull" score="200">
    <fail-when><health unit="lark" below="0.5"/></fail-when>
  </objective>
  <objective id="quick" kind="bonus" text="Do it within 45 seconds" score="200">
    <defeated unit="red-jack"/>
    <fail-when><time after="45"/></fail-when>
  </objective>
</scenario>
