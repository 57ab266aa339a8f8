<?xml version="1.0" encoding="UTF-8"?>
<!-- Three ships that differ only in their decks. It shows what a wider corridor and the scent do for a gun. -->
<scenario name="Proving Ground" format="1" seed="1" time-limit="600"
          briefing="Three ships with the same gun, the same crew and the same target. Only their corridors differ. Watch the gold carriers, and see which target falls first."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="targets" name="Targets" color="#ff7a45"/>

  <unit id="single" name="Single" type="single-corridor" faction="concord" x="-290" y="0" order="hold"/>
  <unit id="double" name="Double" type="double-corridor" faction="concord" x="0" y="0" order="hold"/>
  <unit id="scentless" name="Double, no scent" type="scentless-corridor" faction="concord" x="290" y="0" order="hold"/>

  <unit id="single-target" name="West target" type="practice-target" faction="targets" x="-174" y="-150"/>
  <unit id="double-target" name="Middle target" type="practice-target" faction="targets" x="116" y="-150"/>
  <unit id="scentless-target" name="East target" type="practice-target" faction="targets" x="406" y="-150"/>

  <trigger id="tour" name="What to look at">
    <when><time after="11"/></when>
    <do>
      <message from="single" text="Our corridor is one cell wide. Each red flash is two of us squeezing past each other."/>
      <wait seconds="11"/>
      <message from="double" text="Ours is two wide. We steer clear of paths that others have planned, so we form lanes."/>
      <wait seconds="11"/>
      <message from="scentless" text="Ours is two wide as well, but we all take the shortest way, and meet head on."/>
      <wait seconds="11"/>
      <message text="Click a ship for its rate of fire, or choose People to go aboard."/>
    </do>
  </trigger>

  <trigger id="double-done" name="The double corridor is done">
    <when><destroyed unit="double-target"/></when>
    <do><message from="double" text="Our target is down. Two lanes, and hardly a bruise."/></do>
  </trigger>
  <trigger id="scentless-done" name="The one with no scent is done">
    <when><destroyed unit="scentless-target"/></when>
    <do><message from="scentless" text="Ours is down. We had the room, but made poor use of it."/></do>
  </trigger>

  <objective id="clear" kind="primary" text="Shoot down all three targets"><destroyed faction="targets"/></objective>
</scenario>
