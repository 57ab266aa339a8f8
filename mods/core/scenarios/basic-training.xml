<?xml version="1.0" encoding="UTF-8"?>
<!-- The tutorial. Each lesson is a hidden objective, which one trigger reveals and then waits for.
     The gallery goes by file name, so this one comes first. -->
<scenario name="Basic Training" format="1" seed="1" time-limit="3600"
          briefing="Start here. Six short lessons in flying, shooting and giving orders. Nothing hurries you, and P pauses."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="range" name="Targets" color="#ff7a45"/>
  <faction id="school" name="Flight school" color="#f5e05a" neutral="true"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>

  <!-- It holds still, so that its crew do not take the lessons for the player. -->
  <unit id="cadet" name="Cadet" type="trainer" faction="concord" x="0" y="0" order="hold"/>
  <unit id="instructor" name="Instructor" type="trading-post" faction="school" x="-170" y="-210"/>
  <unit id="near-buoy" name="First buoy" type="buoy" faction="school" x="620" y="0"/>

  <prop type="rock" x="250" y="430" heading="0"/>
  <prop type="pebble" x="980" y="-260" heading="70"/>
  <prop type="ice" x="60" y="-380" heading="140"/>
  <prop type="pebble" x="-420" y="300" heading="210"/>
  <prop type="ice" x="1350" y="620" heading="280"/>
  <prop type="crag" x="1750" y="-520" heading="350"/>
  <prop type="pebble" x="300" y="1250" heading="60"/>
  <prop type="rock" x="2100" y="1500" heading="130"/>

  <trigger id="lessons" name="The lessons, in order">
    <when><time after="0"/></when>
    <do>
      <wait><objective-is objective="thrust"/></wait>
      <spawn id="marker"><unit id="far-buoy" name="Second buoy" type="buoy" faction="school" x="1000" y="200"/></spawn>
      <message from="instructor" text="Good. Let go of W and you coast, whichever way you point. A and D slide you sideways."/>
      <reveal objective="brake"/>

      <wait><objective-is objective="brake"/></wait>
      <spawn id="sitter"><unit name="Sitting duck" type="drone" faction="range" x="1750" y="220" order="hold"/></spawn>
      <message from="instructor" text="Now the guns. A drone is waiting to the east: follow the orange chevron."/>
      <reveal objective="guns"/>

      <wait><objective-is objective="guns"/></wait>
      <spawn id="runners">
        <unit type="drone" faction="range" x="2500" y="-100" heading="90">
          <orders><patrol><point x="2500" y="600"/><point x="2900" y="250"/><point x="2500" y="-100"/></patrol></orders>
        </unit>
        <unit type="drone" faction="range" x="2900" y="500" heading="270">
          <orders><patrol><point x="2900" y="-200"/><point x="2500" y="250"/><point x="2900" y="500"/></patrol></orders>
        </unit>
      </spawn>
      <message from="instructor" text="These two move. For the guns, put the chevron ahead of your nose on the diamond. Missiles find their own way."/>
      <reveal objective="missiles"/>

      <wait><objective-is objective="missiles"/></wait>
      <spawn id="squadron">
        <unit id="primer" name="Primer" type="sentinel" faction="concord" x="1750" y="220" group="squadron" order="hold"/>
        <unit type="picket" faction="concord" x="1650" y="70" group="squadron" order="hold"/>
        <unit type="picket" faction="concord" x="1650" y="370" group="squadron" order="hold"/>
      </spawn>
      <spawn id="rally"><unit id="rally-buoy" name="Rally buoy" type="buoy" faction="school" x="2450" y="220"/></spawn>
      <message from="instructor" text="You can fly. Now lead: these three are yours. The wheel zooms, and the arrow keys move the view."/>
      <reveal objective="orders"/>

      <wait><objective-is objective="orders"/></wait>
      <spawn id="raiders">
        <unit id="gatecrasher" name="Gatecrasher" type="marauder" faction="reavers" x="4700" y="220" heading="180"/>
        <unit type="wasp" faction="reavers" x="4800" y="70" heading="180"/>
        <unit type="wasp" faction="reavers" x="4800" y="370" heading="180"/>
      </spawn>
      <message from="instructor" text="Those are not drones. Reavers, from the east! This is your examination."/>
      <reveal objective="fight"/>
      <wait seconds="11"/>
      <message from="instructor" text="F4 puts you in a turret and F3 back at the helm, where 1 throws out chaff. Esc leaves it all to the crews."/>
    </do>
  </trigger>

  <trigger id="reminder" name="For a player who is still watching" repeat="true" interval="20">
    <when><time after="11"/><objective-is objective="thrust" state="open"/></when>
    <do><message from="instructor" text="A battle starts with you watching. Press F3, or choose Pilot at the top, to take the helm."/></do>
  </trigger>

  <!-- A time that is still to come also keeps a quiet table from ending as a stalemate. -->
  <trigger id="closing-time" name="The school closes">
    <when><time after="3540"/></when>
    <do><message from="instructor" text="The range closes in a minute, Cadet."/></do>
  </trigger>

  <!-- They are shown in this order, so the last lesson comes first and the newest is always on top. -->
  <objective id="fight" hidden="true" text="Defeat the Reavers. Right-click one to attack it."><defeated spawn="raiders"/></objective>
  <objective id="orders" hidden="true" text="Press F1, drag a box round your ships, and right-click beside the new buoy.">
    <distance group="squadron" to="rally-buoy" within="300"/>
  </objective>
  <objective id="missiles" hidden="true" text="Destroy both drones. T picks one, and F launches a missile."><defeated spawn="runners"/></objective>
  <objective id="guns" hidden="true" text="Fly to the drone, and shoot it with the left button or Space."><defeated spawn="sitter"/></objective>
  <objective id="brake" hidden="true" text="Fly on to the second buoy. X brakes.">
    <distance unit="cadet" to="far-buoy" within="200"/>
  </objective>
  <objective id="thrust" text="Press F3 to take the helm. Point at the buoy to the east, and hold W.">
    <distance unit="cadet" to="near-buoy" within="200"/>
  </objective>
</scenario>
