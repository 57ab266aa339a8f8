<scenario name="Convoy" briefing="Sell the ore, and beat off the raid." format="1" seed="7" time-limit="400" environment="haze">
  <faction id="blue" type="navy" player="true" team="home" command="warden" credits="100"/>
  <faction id="red" name="Raiders" color="#ff7a45" accepts-surrender="false"/>
  <faction id="traders" neutral="true" credits="5000"/>
  <relation between="red traders" stance="hostile"/>

  <unit id="warden" name="Warden" type="warden" faction="blue" group="guard" stance="aggressive"><mount id="top" role="defense"/></unit>
  <unit id="escort" type="cutter" faction="blue" y="-200" group="guard" target="fang"><damage section="aft" amount="50"/></unit>
  <unit id="barge" type="barge" faction="blue" x="-300" y="900" heading="90" playable="false">
    <cargo item="ore" amount="40"/>
    <cargo item="core" damage="2"/>
    <orders><trade at="colony" sell="ore" amount="40"/><collect at="colony"/><dock at="colony" seconds="2"/><move x="-900" y="900"/></orders>
  </unit>
  <unit id="colony" type="colony" faction="traders" x="-300" y="1500">
    <cargo item="core"/>
    <market><buys item="ore" price="5" amount="100"/><sells item="fish" price="20" amount="6"/><repairs price="0.1"/></market>
    <pickup for="blue" item="core" price="30"/>
  </unit>
  <unit id="tower" type="tower" faction="traders" x="300" y="1500" base="colony"/>
  <unit id="fang" type="cutter" faction="red" x="1500" heading="180"><skills weaponry="0.2"/><orders><patrol><point x="900"/><point x="1500" y="400"/></patrol></orders></unit>
  <prop type="rock" x="700" y="600"/>
  <region id="gate" x="2200" radius="400"/>

  <mission id="raid" name="The raid">
    <trigger id="ambush">
      <when><any><time after="8"/><in-region region="gate" faction="blue"/></any></when>
      <do>
        <spawn id="pirates" watch="true" unique="true" region="gate"><unit id="claw" type="light-cutter" faction="red"/></spawn>
        <message text="Contacts at the gate." from="warden"/>
        <wait seconds="6"/>
        <add variable="alarms"/>
        <orders group="guard" append="true"><attack target="claw"/></orders>
      </do>
    </trigger>
    <objective id="bounty" kind="primary" text="Beat off the raid" score="100"><defeated/></objective>
  </mission>
  <trigger id="wages" repeat="true" interval="20">
    <when><all><variable name="alarms"/><not><credits faction="blue" at-least="1000"/></not></all></when>
    <do><pay faction="blue" amount="10" from="traders"/></do>
  </trigger>
  <objective id="sale"><delivered item="ore" at="colony" amount="40"/><fail-when><destroyed unit="barge"/></fail-when></objective>
</scenario>
