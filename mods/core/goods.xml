<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <item id="ore" name="Ore" mass="1" stackable="true" description="Dull, heavy, and what every furnace runs on."/>
  <item id="water" name="Water" mass="1" stackable="true" description="Shipped as ice."/>
  <item id="alloy" name="Hull alloy" mass="2" stackable="true" description="What a colony makes of ore."/>
  <item id="medicine" name="Medicine" mass="0.1" stackable="true" description="Light, and dear."/>

  <item id="missiles" name="Missile pallet" mass="2" stackable="true" ammunition="javelin barb" rounds="4" description="Four rounds for a missile rack."/>
  <item id="torpedoes" name="Torpedo" mass="3" stackable="true" ammunition="harpoon short-harpoon" description="One round for a torpedo tube."/>

  <!-- These are not stackable, so each has its own damage and its own history. -->
  <item id="drill-head" name="Drill head" mass="12" description="Cuts rock, while it has its teeth."/>
  <item id="reactor-core" name="Reactor core" mass="30" description="Keeps a colony warm for ten years."/>
</definitions>
