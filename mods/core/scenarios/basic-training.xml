<?xml version="1.0" encoding="UTF-8"?>
<!-- The tutorial. Each lesson is a hidden objective, which one trigger reveals and then waits for. -->
<scenario name="Basic Training" difficulty="tutorial" format="1" seed="1" time-limit="3600"
          briefing="Start here. Six short lessons in flying, shooting and giving orders. Nothing hurries you, and {key:pause} pauses."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <!-- The school is an ally. So its buoys cannot be shot, a right click on one sends ships to it, and a chevron points to it. -->
  <faction id="concord" type="concord" player="true" team="school"/>
  <faction id="range" name="Targets" color="#ff7a45"/>
  <faction id="school" name="Flight school" color="#f5e05a" team="school"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>

  <!-- It holds still, so that its crew do not take the lessons for the player. -->
  <unit id="cadet" name="Cadet" type="trainer" faction="concord" x="0" y="0" group="trainers" order="hold"/>
  <unit id="instructor" name="Instructor" type="trading-post" faction="school" x="-170" y="-210"/>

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
      <spawn id="first-marker"><unit id="near-buoy" name="First buoy" type="buoy" faction="school" x="620" y="0"/></spawn>

      <wait><objective-is objective="thrust"/></wait>
      <despawn id="first-marker"/>
      <spawn id="marker"><unit id="far-buoy" name="Second buoy" type="buoy" faction="school" x="1000" y="200"/></spawn>
      <message from="instructor" text="Good. {if-mode:pilot|Let go of {key:thrust} and you coast, whichever way you point. {key:strafe-left} and {key:strafe-right} slide you sideways.}"/>
      <reveal objective="brake"/>

      <wait><objective-is objective="brake"/></wait>
      <despawn id="marker"/>
      <spawn id="sitter"><unit name="Sitting duck" type="drone" faction="range" x="1750" y="220" order="hold"/></spawn>
      <message from="instructor" text="Now the guns. A drone is waiting east of that buoy. {if-mode:pilot|The large chevron points to it.}"/>
      <reveal objective="guns"/>

      <wait><objective-is objective="guns"/></wait>
      <spawn id="runners">
        <unit name="Hare" type="drone" faction="range" x="2500" y="-100" heading="90">
          <orders><patrol><point x="2500" y="600"/><point x="2900" y="250"/><point x="2500" y="-100"/></patrol></orders>
        </unit>
        <unit name="Tortoise" type="drone" faction="range" x="2900" y="500" heading="270">
          <orders><patrol><point x="2900" y="-200"/><point x="2500" y="250"/><point x="2900" y="500"/></patrol></orders>
        </unit>
      </spawn>
      <message from="instructor" text="These two move. {if-mode:pilot|For the guns, put the chevron ahead of your nose on the diamond.} Missiles find their own way."/>
      <reveal objective="missiles"/>

      <wait><objective-is objective="missiles"/></wait>
      <spawn id="squadron">
        <unit id="primer" name="Primer" type="sentinel" faction="concord" x="1750" y="220" group="squadron" order="hold"/>
        <unit name="Chalk" type="picket" faction="concord" x="1650" y="70" group="squadron" order="hold"/>
        <unit name="Slate" type="picket" faction="concord" x="1650" y="370" group="squadron" order="hold"/>
      </spawn>
      <spawn id="rally"><unit id="rally-buoy" name="Rally buoy" type="buoy" faction="school" x="2450" y="220"/></spawn>
      <message from="instructor" text="You can fly. Now lead: Primer, Chalk and Slate are yours. {if-mode:command|The wheel zooms, and the arrow keys move the view.}"/>
      <reveal objective="orders"/>

      <wait><objective-is objective="orders"/></wait>
      <despawn id="rally"/>
      <disable trigger="astray"/>
      <spawn id="raiders">
        <unit id="gatecrasher" name="Gatecrasher" type="marauder" faction="reavers" x="4700" y="220" heading="180"/>
        <unit name="Tagalong" type="wasp" faction="reavers" x="4800" y="70" heading="180"/>
        <unit name="Hanger-on" type="wasp" faction="reavers" x="4800" y="370" heading="180"/>
      </spawn>
      <message from="instructor" text="Those are not drones. Reavers, from the east! This is your examination."/>
      <reveal objective="fight"/>
      <wait seconds="11"/>
      <message from="instructor" text="Fight it your way. {unless-mode:command|{key:mode-command} gives orders.} {unless-mode:pilot|{key:mode-pilot} takes a helm.} {unless-mode:turret|{key:mode-turret} puts you in a turret.} {unless-mode:watch|Watch leaves it all to the crews.}"/>
    </do>
  </trigger>

  <trigger id="reminder" name="For a player who has yet to start" repeat="true" interval="20">
    <when><time after="11"/><objective-is objective="thrust" state="open"/></when>
    <do>
      <message from="instructor" text="Whenever you are ready. {unless-mode:pilot|Press {key:mode-pilot}, or choose Pilot at the top, to take the helm.} {if-mode:pilot|Your nose follows the pointer, and {key:thrust} drives you that way.}"/>
    </do>
  </trigger>

  <!-- No mistake may end the lessons: a ship that strays, flees or is lost is replaced. -->
  <trigger id="astray" name="The trainer is far from the range" repeat="true">
    <when><distance group="trainers" faction="concord" to="instructor" within="6000" outside="true"/></when>
    <do>
      <message from="instructor" text="You have left the range, Cadet. We will fetch that ship. {if-mode:pilot|{key:brake} brakes.}"/>
      <change-faction group="trainers" faction="concord" to="school"/>
      <orders group="trainers" faction="school"><flee/></orders>
    </do>
  </trigger>

  <trigger id="new-trainer" name="The trainer is gone" repeat="true">
    <when><count group="trainers" faction="concord" at-most="0"/></when>
    <do>
      <spawn id="spare"><unit name="Cadet" type="trainer" faction="concord" x="0" y="0" group="trainers" order="hold"/></spawn>
      <message from="instructor" text="Here is another trainer, beside my station. Carry on."/>
    </do>
  </trigger>

  <trigger id="new-squadron" name="The squadron is gone" repeat="true">
    <when><count group="squadron" at-most="0"/></when>
    <do>
      <spawn id="reserves">
        <unit name="Primer" type="sentinel" faction="concord" x="1750" y="220" group="squadron"/>
        <unit name="Chalk" type="picket" faction="concord" x="1650" y="70" group="squadron"/>
        <unit name="Slate" type="picket" faction="concord" x="1650" y="370" group="squadron"/>
      </spawn>
      <message from="instructor" text="Ships that flee or fall do not come back. This is a school, so here are three more."/>
    </do>
  </trigger>

  <!-- A time that is still to come also keeps a quiet table from ending as a stalemate. -->
  <trigger id="closing-time" name="The school closes">
    <when><time after="3540"/></when>
    <do><message from="instructor" text="The range closes in a minute, Cadet."/></do>
  </trigger>

  <!-- They are shown in this order, so the last lesson comes first and the newest is always on top. -->
  <objective id="fight" hidden="true"
             text="Defeat the Reavers. {if-mode:command|Select your ships, and right-click an enemy.} {if-mode:pilot,turret|{key:next-target} picks a target.} {if-mode:weapons|Select turrets, and right-click an enemy.} {if-mode:watch|Your crews are fighting without you.}">
    <defeated spawn="raiders"/>
  </objective>
  <objective id="orders" hidden="true"
             text="Send your three new ships to the rally buoy. {unless-mode:command|Press {key:mode-command} to take command.} {if-mode:command|Drag a box round them, and right-click the buoy.}">
    <distance group="squadron" to="rally-buoy" within="300"/>
  </objective>
  <objective id="missiles" hidden="true"
             text="Destroy both drones. {unless-mode:pilot|Press {key:mode-pilot} to take the helm.} {if-mode:pilot|{key:next-target} picks one, and {key:missiles} launches a missile.}">
    <defeated spawn="runners"/>
  </objective>
  <objective id="guns" hidden="true"
             text="Shoot the drone. {unless-mode:pilot|Press {key:mode-pilot} to take the helm.} {if-mode:pilot|Fly up to it, point at it, and hold {key:guns}.}">
    <defeated spawn="sitter"/>
  </objective>
  <objective id="brake" hidden="true"
             text="Fly on to the second buoy. {unless-mode:pilot|Press {key:mode-pilot} to take the helm.} {if-mode:pilot|{key:brake} brakes. Out of sight, a yellow chevron points to it.}">
    <distance group="trainers" faction="concord" to="far-buoy" within="200"/>
  </objective>
  <objective id="thrust"
             text="Fly to the first buoy. {unless-mode:pilot|Press {key:mode-pilot} to take the helm.} {if-mode:pilot|Point at it with the mouse, and hold {key:thrust}. It lies east of the station.}">
    <distance group="trainers" faction="concord" to="near-buoy" within="200"/>
  </objective>
</scenario>
