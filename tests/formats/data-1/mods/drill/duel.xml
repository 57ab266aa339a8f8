<scenario name="Duel" format="1" seed="1">
  <requires mod="drill"/>
  <faction id="blue" name="Guard" player="true"/>
  <faction id="red" name="Raiders"/>
  <!-- One against one. -->
  <unit id="hero" type="lancer" faction='blue' x="-600" y="0"/>
  <unit id="foe"  type="skiff"  faction='red'  x="600"  y="0" heading="180"/>
</scenario>
