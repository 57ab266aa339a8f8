<?xml version="1.0" encoding="UTF-8"?>
<!-- The largest shipped battle: 1,000 ships in ten divisions, of which two factions are allies. -->
<scenario name="The Thousand" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="Every Reaver clan has come, six hundred hulls. Four hundred stand against them: the Concord in the centre, and the Choir on both wings. Watch it, lead it, or take one Dart into the middle of it."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true" team="alliance"/>
  <faction id="choir" type="choir" team="alliance"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>

  <objective id="break" text="Break the clans" score="1000"><count faction="reavers" at-most="30"/></objective>
  <objective id="king" kind="secondary" text="Defeat the King of Rust" score="300"><defeated unit="king-of-rust"/></objective>

  <!-- The division of Unbroken -->
  <unit id="unbroken" name="Unbroken" type="bastion" faction="concord" x="-3000" y="0"/>
  <unit type="longbow" faction="concord" x="-3120" y="-350"/>
  <unit type="longbow" faction="concord" x="-3120" y="350"/>
  <unit type="bastion" faction="concord" x="-2760" y="-390"/>
  <unit type="bastion" faction="concord" x="-2670" y="-130"/>
  <unit type="bastion" faction="concord" x="-2670" y="130"/>
  <unit type="bastion" faction="concord" x="-2760" y="390"/>
  <unit type="warden" faction="concord" x="-2500" y="-330"/>
  <unit type="warden" faction="concord" x="-2380" y="0"/>
  <unit type="warden" faction="concord" x="-2500" y="330"/>
  <unit type="picket" faction="concord" x="-2340" y="-580"/>
  <unit type="picket" faction="concord" x="-2300" y="-460"/>
  <unit type="picket" faction="concord" x="-2250" y="-320"/>
  <unit type="picket" faction="concord" x="-2210" y="-200"/>
  <unit type="picket" faction="concord" x="-2160" y="-60"/>
  <unit type="picket" faction="concord" x="-2160" y="60"/>
  <unit type="picket" faction="concord" x="-2210" y="200"/>
  <unit type="picket" faction="concord" x="-2250" y="320"/>
  <unit type="picket" faction="concord" x="-2300" y="460"/>
  <unit type="picket" faction="concord" x="-2340" y="580"/>
  <unit type="picket" faction="concord" x="-2150" y="-540"/>
  <unit type="picket" faction="concord" x="-2110" y="-420"/>
  <unit type="picket" faction="concord" x="-2060" y="-300"/>
  <unit type="picket" faction="concord" x="-2020" y="-180"/>
  <unit type="picket" faction="concord" x="-1980" y="-60"/>
  <unit type="picket" faction="concord" x="-1980" y="60"/>
  <unit type="picket" faction="concord" x="-2020" y="180"/>
  <unit type="picket" faction="concord" x="-2060" y="300"/>
  <unit type="picket" faction="concord" x="-2110" y="420"/>
  <unit type="picket" faction="concord" x="-2150" y="540"/>
  <unit type="picket" faction="concord" x="-2040" y="-680"/>
  <unit type="dart" faction="concord" x="-2010" y="-600"/>
  <unit type="dart" faction="concord" x="-1980" y="-520"/>
  <unit type="picket" faction="concord" x="-1950" y="-440"/>
  <unit type="dart" faction="concord" x="-1930" y="-360"/>
  <unit type="dart" faction="concord" x="-1900" y="-280"/>
  <unit type="picket" faction="concord" x="-1870" y="-200"/>
  <unit type="dart" faction="concord" x="-1840" y="-120"/>
  <unit type="dart" faction="concord" x="-1810" y="-40"/>
  <unit type="picket" faction="concord" x="-1810" y="40"/>
  <unit type="dart" faction="concord" x="-1840" y="120"/>
  <unit type="dart" faction="concord" x="-1870" y="200"/>
  <unit type="picket" faction="concord" x="-1900" y="280"/>
  <unit type="dart" faction="concord" x="-1930" y="360"/>
  <unit type="dart" faction="concord" x="-1950" y="440"/>
  <unit type="picket" faction="concord" x="-1980" y="520"/>
  <unit type="dart" faction="concord" x="-2010" y="600"/>
  <unit type="dart" faction="concord" x="-2040" y="680"/>
  <unit type="picket" faction="concord" x="-1900" y="-640"/>
  <unit type="dart" faction="concord" x="-1880" y="-560"/>
  <unit type="dart" faction="concord" x="-1850" y="-480"/>
  <unit type="picket" faction="concord" x="-1820" y="-400"/>
  <unit type="dart" faction="concord" x="-1790" y="-320"/>
  <unit type="dart" faction="concord" x="-1760" y="-240"/>
  <unit type="picket" faction="concord" x="-1740" y="-160"/>
  <unit type="dart" faction="concord" x="-1710" y="-80"/>
  <unit type="dart" faction="concord" x="-1680" y="0"/>
  <unit type="picket" faction="concord" x="-1710" y="80"/>
  <unit type="dart" faction="concord" x="-1740" y="160"/>
  <unit type="dart" faction="concord" x="-1760" y="240"/>
  <unit type="picket" faction="concord" x="-1790" y="320"/>
  <unit type="dart" faction="concord" x="-1820" y="400"/>
  <unit type="dart" faction="concord" x="-1850" y="480"/>
  <unit type="picket" faction="concord" x="-1880" y="560"/>
  <unit type="dart" faction="concord" x="-1900" y="640"/>
  <unit type="dart" faction="concord" x="-1760" y="-560"/>
  <unit type="picket" faction="concord" x="-1730" y="-480"/>
  <unit type="dart" faction="concord" x="-1700" y="-400"/>
  <unit type="dart" faction="concord" x="-1670" y="-320"/>
  <unit type="picket" faction="concord" x="-1640" y="-240"/>
  <unit type="dart" faction="concord" x="-1620" y="-160"/>
  <unit type="dart" faction="concord" x="-1590" y="-80"/>
  <unit type="picket" faction="concord" x="-1560" y="0"/>
  <unit type="dart" faction="concord" x="-1590" y="80"/>
  <unit type="dart" faction="concord" x="-1620" y="160"/>
  <unit type="picket" faction="concord" x="-1640" y="240"/>
  <unit type="dart" faction="concord" x="-1670" y="320"/>
  <unit type="dart" faction="concord" x="-1700" y="400"/>
  <unit type="picket" faction="concord" x="-1730" y="480"/>
  <unit type="dart" faction="concord" x="-1760" y="560"/>

  <!-- The division of Northern Oath -->
  <unit id="northern-oath" name="Northern Oath" type="bastion" faction="concord" x="-2763" y="-1900"/>
  <unit type="longbow" faction="concord" x="-2890" y="-2250"/>
  <unit type="longbow" faction="concord" x="-2890" y="-1550"/>
  <unit type="bastion" faction="concord" x="-2520" y="-2290"/>
  <unit type="bastion" faction="concord" x="-2430" y="-2030"/>
  <unit type="bastion" faction="concord" x="-2430" y="-1770"/>
  <unit type="bastion" faction="concord" x="-2520" y="-1510"/>
  <unit type="warden" faction="concord" x="-2260" y="-2230"/>
  <unit type="warden" faction="concord" x="-2140" y="-1900"/>
  <unit type="warden" faction="concord" x="-2260" y="-1570"/>
  <unit type="picket" faction="concord" x="-2110" y="-2480"/>
  <unit type="picket" faction="concord" x="-2060" y="-2360"/>
  <unit type="picket" faction="concord" x="-2020" y="-2220"/>
  <unit type="picket" faction="concord" x="-1970" y="-2100"/>
  <unit type="picket" faction="concord" x="-1930" y="-1960"/>
  <unit type="picket" faction="concord" x="-1930" y="-1840"/>
  <unit type="picket" faction="concord" x="-1970" y="-1700"/>
  <unit type="picket" faction="concord" x="-2020" y="-1580"/>
  <unit type="picket" faction="concord" x="-2060" y="-1440"/>
  <unit type="picket" faction="concord" x="-2110" y="-1320"/>
  <unit type="picket" faction="concord" x="-1910" y="-2440"/>
  <unit type="picket" faction="concord" x="-1870" y="-2320"/>
  <unit type="picket" faction="concord" x="-1830" y="-2200"/>
  <unit type="picket" faction="concord" x="-1790" y="-2080"/>
  <unit type="picket" faction="concord" x="-1740" y="-1960"/>
  <unit type="picket" faction="concord" x="-1740" y="-1840"/>
  <unit type="picket" faction="concord" x="-1790" y="-1720"/>
  <unit type="picket" faction="concord" x="-1830" y="-1600"/>
  <unit type="picket" faction="concord" x="-1870" y="-1480"/>
  <unit type="picket" faction="concord" x="-1910" y="-1360"/>
  <unit type="dart" faction="concord" x="-1800" y="-2580"/>
  <unit type="picket" faction="concord" x="-1770" y="-2500"/>
  <unit type="dart" faction="concord" x="-1740" y="-2420"/>
  <unit type="dart" faction="concord" x="-1720" y="-2340"/>
  <unit type="picket" faction="concord" x="-1690" y="-2260"/>
  <unit type="dart" faction="concord" x="-1660" y="-2180"/>
  <unit type="dart" faction="concord" x="-1630" y="-2100"/>
  <unit type="picket" faction="concord" x="-1600" y="-2020"/>
  <unit type="dart" faction="concord" x="-1580" y="-1940"/>
  <unit type="dart" faction="concord" x="-1580" y="-1860"/>
  <unit type="picket" faction="concord" x="-1600" y="-1780"/>
  <unit type="dart" faction="concord" x="-1630" y="-1700"/>
  <unit type="dart" faction="concord" x="-1660" y="-1620"/>
  <unit type="picket" faction="concord" x="-1690" y="-1540"/>
  <unit type="dart" faction="concord" x="-1720" y="-1460"/>
  <unit type="dart" faction="concord" x="-1740" y="-1380"/>
  <unit type="picket" faction="concord" x="-1770" y="-1300"/>
  <unit type="dart" faction="concord" x="-1800" y="-1220"/>
  <unit type="dart" faction="concord" x="-1670" y="-2540"/>
  <unit type="picket" faction="concord" x="-1640" y="-2460"/>
  <unit type="dart" faction="concord" x="-1610" y="-2380"/>
  <unit type="dart" faction="concord" x="-1580" y="-2300"/>
  <unit type="picket" faction="concord" x="-1560" y="-2220"/>
  <unit type="dart" faction="concord" x="-1530" y="-2140"/>
  <unit type="dart" faction="concord" x="-1500" y="-2060"/>
  <unit type="picket" faction="concord" x="-1470" y="-1980"/>
  <unit type="dart" faction="concord" x="-1440" y="-1900"/>
  <unit type="dart" faction="concord" x="-1470" y="-1820"/>
  <unit type="picket" faction="concord" x="-1500" y="-1740"/>
  <unit type="dart" faction="concord" x="-1530" y="-1660"/>
  <unit type="dart" faction="concord" x="-1560" y="-1580"/>
  <unit type="picket" faction="concord" x="-1580" y="-1500"/>
  <unit type="dart" faction="concord" x="-1610" y="-1420"/>
  <unit type="dart" faction="concord" x="-1640" y="-1340"/>
  <unit type="picket" faction="concord" x="-1670" y="-1260"/>
  <unit type="dart" faction="concord" x="-1520" y="-2460"/>
  <unit type="dart" faction="concord" x="-1490" y="-2380"/>
  <unit type="picket" faction="concord" x="-1460" y="-2300"/>
  <unit type="dart" faction="concord" x="-1440" y="-2220"/>
  <unit type="dart" faction="concord" x="-1410" y="-2140"/>
  <unit type="picket" faction="concord" x="-1380" y="-2060"/>
  <unit type="dart" faction="concord" x="-1350" y="-1980"/>
  <unit type="dart" faction="concord" x="-1320" y="-1900"/>
  <unit type="picket" faction="concord" x="-1350" y="-1820"/>
  <unit type="dart" faction="concord" x="-1380" y="-1740"/>
  <unit type="dart" faction="concord" x="-1410" y="-1660"/>
  <unit type="picket" faction="concord" x="-1440" y="-1580"/>
  <unit type="dart" faction="concord" x="-1460" y="-1500"/>
  <unit type="dart" faction="concord" x="-1490" y="-1420"/>
  <unit type="picket" faction="concord" x="-1520" y="-1340"/>

  <!-- The division of Southern Oath -->
  <unit id="southern-oath" name="Southern Oath" type="bastion" faction="concord" x="-2763" y="1900"/>
  <unit type="longbow" faction="concord" x="-2890" y="1550"/>
  <unit type="longbow" faction="concord" x="-2890" y="2250"/>
  <unit type="bastion" faction="concord" x="-2520" y="1510"/>
  <unit type="bastion" faction="concord" x="-2430" y="1770"/>
  <unit type="bastion" faction="concord" x="-2430" y="2030"/>
  <unit type="bastion" faction="concord" x="-2520" y="2290"/>
  <unit type="warden" faction="concord" x="-2260" y="1570"/>
  <unit type="warden" faction="concord" x="-2140" y="1900"/>
  <unit type="warden" faction="concord" x="-2260" y="2230"/>
  <unit type="picket" faction="concord" x="-2110" y="1320"/>
  <unit type="picket" faction="concord" x="-2060" y="1440"/>
  <unit type="picket" faction="concord" x="-2020" y="1580"/>
  <unit type="picket" faction="concord" x="-1970" y="1700"/>
  <unit type="picket" faction="concord" x="-1930" y="1840"/>
  <unit type="picket" faction="concord" x="-1930" y="1960"/>
  <unit type="picket" faction="concord" x="-1970" y="2100"/>
  <unit type="picket" faction="concord" x="-2020" y="2220"/>
  <unit type="picket" faction="concord" x="-2060" y="2360"/>
  <unit type="picket" faction="concord" x="-2110" y="2480"/>
  <unit type="picket" faction="concord" x="-1910" y="1360"/>
  <unit type="picket" faction="concord" x="-1870" y="1480"/>
  <unit type="picket" faction="concord" x="-1830" y="1600"/>
  <unit type="picket" faction="concord" x="-1790" y="1720"/>
  <unit type="picket" faction="concord" x="-1740" y="1840"/>
  <unit type="picket" faction="concord" x="-1740" y="1960"/>
  <unit type="picket" faction="concord" x="-1790" y="2080"/>
  <unit type="picket" faction="concord" x="-1830" y="2200"/>
  <unit type="picket" faction="concord" x="-1870" y="2320"/>
  <unit type="picket" faction="concord" x="-1910" y="2440"/>
  <unit type="dart" faction="concord" x="-1800" y="1220"/>
  <unit type="dart" faction="concord" x="-1770" y="1300"/>
  <unit type="picket" faction="concord" x="-1740" y="1380"/>
  <unit type="dart" faction="concord" x="-1720" y="1460"/>
  <unit type="dart" faction="concord" x="-1690" y="1540"/>
  <unit type="picket" faction="concord" x="-1660" y="1620"/>
  <unit type="dart" faction="concord" x="-1630" y="1700"/>
  <unit type="dart" faction="concord" x="-1600" y="1780"/>
  <unit type="picket" faction="concord" x="-1580" y="1860"/>
  <unit type="dart" faction="concord" x="-1580" y="1940"/>
  <unit type="dart" faction="concord" x="-1600" y="2020"/>
  <unit type="picket" faction="concord" x="-1630" y="2100"/>
  <unit type="dart" faction="concord" x="-1660" y="2180"/>
  <unit type="dart" faction="concord" x="-1690" y="2260"/>
  <unit type="picket" faction="concord" x="-1720" y="2340"/>
  <unit type="dart" faction="concord" x="-1740" y="2420"/>
  <unit type="dart" faction="concord" x="-1770" y="2500"/>
  <unit type="picket" faction="concord" x="-1800" y="2580"/>
  <unit type="dart" faction="concord" x="-1670" y="1260"/>
  <unit type="dart" faction="concord" x="-1640" y="1340"/>
  <unit type="picket" faction="concord" x="-1610" y="1420"/>
  <unit type="dart" faction="concord" x="-1580" y="1500"/>
  <unit type="dart" faction="concord" x="-1560" y="1580"/>
  <unit type="picket" faction="concord" x="-1530" y="1660"/>
  <unit type="dart" faction="concord" x="-1500" y="1740"/>
  <unit type="dart" faction="concord" x="-1470" y="1820"/>
  <unit type="picket" faction="concord" x="-1440" y="1900"/>
  <unit type="dart" faction="concord" x="-1470" y="1980"/>
  <unit type="dart" faction="concord" x="-1500" y="2060"/>
  <unit type="picket" faction="concord" x="-1530" y="2140"/>
  <unit type="dart" faction="concord" x="-1560" y="2220"/>
  <unit type="dart" faction="concord" x="-1580" y="2300"/>
  <unit type="picket" faction="concord" x="-1610" y="2380"/>
  <unit type="dart" faction="concord" x="-1640" y="2460"/>
  <unit type="dart" faction="concord" x="-1670" y="2540"/>
  <unit type="picket" faction="concord" x="-1520" y="1340"/>
  <unit type="dart" faction="concord" x="-1490" y="1420"/>
  <unit type="dart" faction="concord" x="-1460" y="1500"/>
  <unit type="picket" faction="concord" x="-1440" y="1580"/>
  <unit type="dart" faction="concord" x="-1410" y="1660"/>
  <unit type="dart" faction="concord" x="-1380" y="1740"/>
  <unit type="picket" faction="concord" x="-1350" y="1820"/>
  <unit type="dart" faction="concord" x="-1320" y="1900"/>
  <unit type="dart" faction="concord" x="-1350" y="1980"/>
  <unit type="picket" faction="concord" x="-1380" y="2060"/>
  <unit type="dart" faction="concord" x="-1410" y="2140"/>
  <unit type="dart" faction="concord" x="-1440" y="2220"/>
  <unit type="picket" faction="concord" x="-1460" y="2300"/>
  <unit type="dart" faction="concord" x="-1490" y="2380"/>
  <unit type="dart" faction="concord" x="-1520" y="2460"/>

  <!-- The division of Kyrie -->
  <unit id="kyrie" name="Kyrie" type="requiem" faction="choir" x="-2300" y="-3800"/>
  <unit type="anthem" faction="choir" x="-2420" y="-4150"/>
  <unit type="anthem" faction="choir" x="-2420" y="-3450"/>
  <unit type="requiem" faction="choir" x="-2060" y="-4190"/>
  <unit type="requiem" faction="choir" x="-1970" y="-3930"/>
  <unit type="requiem" faction="choir" x="-1970" y="-3670"/>
  <unit type="requiem" faction="choir" x="-2060" y="-3410"/>
  <unit type="cantor" faction="choir" x="-1800" y="-4130"/>
  <unit type="cantor" faction="choir" x="-1680" y="-3800"/>
  <unit type="cantor" faction="choir" x="-1800" y="-3470"/>
  <unit type="chime" faction="choir" x="-1640" y="-4380"/>
  <unit type="chime" faction="choir" x="-1600" y="-4260"/>
  <unit type="chime" faction="choir" x="-1550" y="-4120"/>
  <unit type="chime" faction="choir" x="-1510" y="-4000"/>
  <unit type="chime" faction="choir" x="-1460" y="-3860"/>
  <unit type="chime" faction="choir" x="-1460" y="-3740"/>
  <unit type="chime" faction="choir" x="-1510" y="-3600"/>
  <unit type="chime" faction="choir" x="-1550" y="-3480"/>
  <unit type="chime" faction="choir" x="-1600" y="-3340"/>
  <unit type="chime" faction="choir" x="-1640" y="-3220"/>
  <unit type="chime" faction="choir" x="-1450" y="-4340"/>
  <unit type="chime" faction="choir" x="-1410" y="-4220"/>
  <unit type="chime" faction="choir" x="-1360" y="-4100"/>
  <unit type="chime" faction="choir" x="-1320" y="-3980"/>
  <unit type="chime" faction="choir" x="-1280" y="-3860"/>
  <unit type="chime" faction="choir" x="-1280" y="-3740"/>
  <unit type="chime" faction="choir" x="-1320" y="-3620"/>
  <unit type="chime" faction="choir" x="-1360" y="-3500"/>
  <unit type="chime" faction="choir" x="-1410" y="-3380"/>
  <unit type="chime" faction="choir" x="-1450" y="-3260"/>
  <unit type="chime" faction="choir" x="-1340" y="-4480"/>
  <unit type="quaver" faction="choir" x="-1310" y="-4400"/>
  <unit type="quaver" faction="choir" x="-1280" y="-4320"/>
  <unit type="chime" faction="choir" x="-1250" y="-4240"/>
  <unit type="quaver" faction="choir" x="-1230" y="-4160"/>
  <unit type="quaver" faction="choir" x="-1200" y="-4080"/>
  <unit type="chime" faction="choir" x="-1170" y="-4000"/>
  <unit type="quaver" faction="choir" x="-1140" y="-3920"/>
  <unit type="quaver" faction="choir" x="-1110" y="-3840"/>
  <unit type="chime" faction="choir" x="-1110" y="-3760"/>
  <unit type="quaver" faction="choir" x="-1140" y="-3680"/>
  <unit type="quaver" faction="choir" x="-1170" y="-3600"/>
  <unit type="chime" faction="choir" x="-1200" y="-3520"/>
  <unit type="quaver" faction="choir" x="-1230" y="-3440"/>
  <unit type="quaver" faction="choir" x="-1250" y="-3360"/>
  <unit type="chime" faction="choir" x="-1280" y="-3280"/>
  <unit type="quaver" faction="choir" x="-1310" y="-3200"/>
  <unit type="quaver" faction="choir" x="-1340" y="-3120"/>
  <unit type="chime" faction="choir" x="-1200" y="-4440"/>
  <unit type="quaver" faction="choir" x="-1180" y="-4360"/>
  <unit type="quaver" faction="choir" x="-1150" y="-4280"/>
  <unit type="chime" faction="choir" x="-1120" y="-4200"/>
  <unit type="quaver" faction="choir" x="-1090" y="-4120"/>
  <unit type="quaver" faction="choir" x="-1060" y="-4040"/>
  <unit type="chime" faction="choir" x="-1040" y="-3960"/>
  <unit type="quaver" faction="choir" x="-1010" y="-3880"/>
  <unit type="quaver" faction="choir" x="-980" y="-3800"/>
  <unit type="chime" faction="choir" x="-1010" y="-3720"/>
  <unit type="quaver" faction="choir" x="-1040" y="-3640"/>
  <unit type="quaver" faction="choir" x="-1060" y="-3560"/>
  <unit type="chime" faction="choir" x="-1090" y="-3480"/>
  <unit type="quaver" faction="choir" x="-1120" y="-3400"/>
  <unit type="quaver" faction="choir" x="-1150" y="-3320"/>
  <unit type="chime" faction="choir" x="-1180" y="-3240"/>
  <unit type="quaver" faction="choir" x="-1200" y="-3160"/>
  <unit type="quaver" faction="choir" x="-1060" y="-4360"/>
  <unit type="chime" faction="choir" x="-1030" y="-4280"/>
  <unit type="quaver" faction="choir" x="-1000" y="-4200"/>
  <unit type="quaver" faction="choir" x="-970" y="-4120"/>
  <unit type="chime" faction="choir" x="-940" y="-4040"/>
  <unit type="quaver" faction="choir" x="-920" y="-3960"/>
  <unit type="quaver" faction="choir" x="-890" y="-3880"/>
  <unit type="chime" faction="choir" x="-860" y="-3800"/>
  <unit type="quaver" faction="choir" x="-890" y="-3720"/>
  <unit type="quaver" faction="choir" x="-920" y="-3640"/>
  <unit type="chime" faction="choir" x="-940" y="-3560"/>
  <unit type="quaver" faction="choir" x="-970" y="-3480"/>
  <unit type="quaver" faction="choir" x="-1000" y="-3400"/>
  <unit type="chime" faction="choir" x="-1030" y="-3320"/>
  <unit type="quaver" faction="choir" x="-1060" y="-3240"/>

  <!-- The division of Gloria -->
  <unit id="gloria" name="Gloria" type="requiem" faction="choir" x="-2300" y="3800"/>
  <unit type="anthem" faction="choir" x="-2420" y="3450"/>
  <unit type="anthem" faction="choir" x="-2420" y="4150"/>
  <unit type="requiem" faction="choir" x="-2060" y="3410"/>
  <unit type="requiem" faction="choir" x="-1970" y="3670"/>
  <unit type="requiem" faction="choir" x="-1970" y="3930"/>
  <unit type="requiem" faction="choir" x="-2060" y="4190"/>
  <unit type="cantor" faction="choir" x="-1800" y="3470"/>
  <unit type="cantor" faction="choir" x="-1680" y="3800"/>
  <unit type="cantor" faction="choir" x="-1800" y="4130"/>
  <unit type="chime" faction="choir" x="-1640" y="3220"/>
  <unit type="chime" faction="choir" x="-1600" y="3340"/>
  <unit type="chime" faction="choir" x="-1550" y="3480"/>
  <unit type="chime" faction="choir" x="-1510" y="3600"/>
  <unit type="chime" faction="choir" x="-1460" y="3740"/>
  <unit type="chime" faction="choir" x="-1460" y="3860"/>
  <unit type="chime" faction="choir" x="-1510" y="4000"/>
  <unit type="chime" faction="choir" x="-1550" y="4120"/>
  <unit type="chime" faction="choir" x="-1600" y="4260"/>
  <unit type="chime" faction="choir" x="-1640" y="4380"/>
  <unit type="chime" faction="choir" x="-1450" y="3260"/>
  <unit type="chime" faction="choir" x="-1410" y="3380"/>
  <unit type="chime" faction="choir" x="-1360" y="3500"/>
  <unit type="chime" faction="choir" x="-1320" y="3620"/>
  <unit type="chime" faction="choir" x="-1280" y="3740"/>
  <unit type="chime" faction="choir" x="-1280" y="3860"/>
  <unit type="chime" faction="choir" x="-1320" y="3980"/>
  <unit type="chime" faction="choir" x="-1360" y="4100"/>
  <unit type="chime" faction="choir" x="-1410" y="4220"/>
  <unit type="chime" faction="choir" x="-1450" y="4340"/>
  <unit type="quaver" faction="choir" x="-1340" y="3120"/>
  <unit type="chime" faction="choir" x="-1310" y="3200"/>
  <unit type="quaver" faction="choir" x="-1280" y="3280"/>
  <unit type="quaver" faction="choir" x="-1250" y="3360"/>
  <unit type="chime" faction="choir" x="-1230" y="3440"/>
  <unit type="quaver" faction="choir" x="-1200" y="3520"/>
  <unit type="quaver" faction="choir" x="-1170" y="3600"/>
  <unit type="chime" faction="choir" x="-1140" y="3680"/>
  <unit type="quaver" faction="choir" x="-1110" y="3760"/>
  <unit type="quaver" faction="choir" x="-1110" y="3840"/>
  <unit type="chime" faction="choir" x="-1140" y="3920"/>
  <unit type="quaver" faction="choir" x="-1170" y="4000"/>
  <unit type="quaver" faction="choir" x="-1200" y="4080"/>
  <unit type="chime" faction="choir" x="-1230" y="4160"/>
  <unit type="quaver" faction="choir" x="-1250" y="4240"/>
  <unit type="quaver" faction="choir" x="-1280" y="4320"/>
  <unit type="chime" faction="choir" x="-1310" y="4400"/>
  <unit type="quaver" faction="choir" x="-1340" y="4480"/>
  <unit type="quaver" faction="choir" x="-1200" y="3160"/>
  <unit type="chime" faction="choir" x="-1180" y="3240"/>
  <unit type="quaver" faction="choir" x="-1150" y="3320"/>
  <unit type="quaver" faction="choir" x="-1120" y="3400"/>
  <unit type="chime" faction="choir" x="-1090" y="3480"/>
  <unit type="quaver" faction="choir" x="-1060" y="3560"/>
  <unit type="quaver" faction="choir" x="-1040" y="3640"/>
  <unit type="chime" faction="choir" x="-1010" y="3720"/>
  <unit type="quaver" faction="choir" x="-980" y="3800"/>
  <unit type="quaver" faction="choir" x="-1010" y="3880"/>
  <unit type="chime" faction="choir" x="-1040" y="3960"/>
  <unit type="quaver" faction="choir" x="-1060" y="4040"/>
  <unit type="quaver" faction="choir" x="-1090" y="4120"/>
  <unit type="chime" faction="choir" x="-1120" y="4200"/>
  <unit type="quaver" faction="choir" x="-1150" y="4280"/>
  <unit type="quaver" faction="choir" x="-1180" y="4360"/>
  <unit type="chime" faction="choir" x="-1200" y="4440"/>
  <unit type="quaver" faction="choir" x="-1060" y="3240"/>
  <unit type="quaver" faction="choir" x="-1030" y="3320"/>
  <unit type="chime" faction="choir" x="-1000" y="3400"/>
  <unit type="quaver" faction="choir" x="-970" y="3480"/>
  <unit type="quaver" faction="choir" x="-940" y="3560"/>
  <unit type="chime" faction="choir" x="-920" y="3640"/>
  <unit type="quaver" faction="choir" x="-890" y="3720"/>
  <unit type="quaver" faction="choir" x="-860" y="3800"/>
  <unit type="chime" faction="choir" x="-890" y="3880"/>
  <unit type="quaver" faction="choir" x="-920" y="3960"/>
  <unit type="quaver" faction="choir" x="-940" y="4040"/>
  <unit type="chime" faction="choir" x="-970" y="4120"/>
  <unit type="quaver" faction="choir" x="-1000" y="4200"/>
  <unit type="quaver" faction="choir" x="-1030" y="4280"/>
  <unit type="chime" faction="choir" x="-1060" y="4360"/>

  <!-- The division of King of Rust -->
  <unit id="king-of-rust" name="King of Rust" type="stag" faction="reavers" x="3200" y="0" heading="180"/>
  <unit type="scorpion" faction="reavers" x="3320" y="-350" heading="180"/>
  <unit type="scorpion" faction="reavers" x="3320" y="350" heading="180"/>
  <unit type="ravager" faction="reavers" x="2940" y="-330" heading="180"/>
  <unit type="ravager" faction="reavers" x="2820" y="0" heading="180"/>
  <unit type="ravager" faction="reavers" x="2940" y="330" heading="180"/>
  <unit type="mantis" faction="reavers" x="2700" y="-390" heading="180"/>
  <unit type="mantis" faction="reavers" x="2610" y="-130" heading="180"/>
  <unit type="mantis" faction="reavers" x="2610" y="130" heading="180"/>
  <unit type="mantis" faction="reavers" x="2700" y="390" heading="180"/>
  <unit type="marauder" faction="reavers" x="2540" y="-580" heading="180"/>
  <unit type="marauder" faction="reavers" x="2500" y="-460" heading="180"/>
  <unit type="marauder" faction="reavers" x="2450" y="-320" heading="180"/>
  <unit type="marauder" faction="reavers" x="2410" y="-200" heading="180"/>
  <unit type="marauder" faction="reavers" x="2360" y="-60" heading="180"/>
  <unit type="marauder" faction="reavers" x="2360" y="60" heading="180"/>
  <unit type="marauder" faction="reavers" x="2410" y="200" heading="180"/>
  <unit type="marauder" faction="reavers" x="2450" y="320" heading="180"/>
  <unit type="marauder" faction="reavers" x="2500" y="460" heading="180"/>
  <unit type="marauder" faction="reavers" x="2540" y="580" heading="180"/>
  <unit type="firefly" faction="reavers" x="2350" y="-480" heading="180"/>
  <unit type="firefly" faction="reavers" x="2280" y="-280" heading="180"/>
  <unit type="firefly" faction="reavers" x="2210" y="-100" heading="180"/>
  <unit type="firefly" faction="reavers" x="2210" y="100" heading="180"/>
  <unit type="firefly" faction="reavers" x="2280" y="280" heading="180"/>
  <unit type="firefly" faction="reavers" x="2350" y="480" heading="180"/>
  <unit type="hornet" faction="reavers" x="2250" y="-600" heading="180"/>
  <unit type="hornet" faction="reavers" x="2210" y="-500" heading="180"/>
  <unit type="hornet" faction="reavers" x="2170" y="-380" heading="180"/>
  <unit type="hornet" faction="reavers" x="2140" y="-280" heading="180"/>
  <unit type="hornet" faction="reavers" x="2100" y="-160" heading="180"/>
  <unit type="hornet" faction="reavers" x="2060" y="-60" heading="180"/>
  <unit type="hornet" faction="reavers" x="2060" y="60" heading="180"/>
  <unit type="hornet" faction="reavers" x="2100" y="160" heading="180"/>
  <unit type="hornet" faction="reavers" x="2140" y="280" heading="180"/>
  <unit type="hornet" faction="reavers" x="2170" y="380" heading="180"/>
  <unit type="hornet" faction="reavers" x="2210" y="500" heading="180"/>
  <unit type="hornet" faction="reavers" x="2250" y="600" heading="180"/>
  <unit type="wasp" faction="reavers" x="2140" y="-700" heading="180"/>
  <unit type="wasp" faction="reavers" x="2120" y="-630" heading="180"/>
  <unit type="wasp" faction="reavers" x="2100" y="-560" heading="180"/>
  <unit type="wasp" faction="reavers" x="2070" y="-490" heading="180"/>
  <unit type="wasp" faction="reavers" x="2050" y="-420" heading="180"/>
  <unit type="wasp" faction="reavers" x="2020" y="-350" heading="180"/>
  <unit type="wasp" faction="reavers" x="2000" y="-280" heading="180"/>
  <unit type="wasp" faction="reavers" x="1970" y="-210" heading="180"/>
  <unit type="wasp" faction="reavers" x="1950" y="-140" heading="180"/>
  <unit type="wasp" faction="reavers" x="1920" y="-70" heading="180"/>
  <unit type="wasp" faction="reavers" x="1900" y="0" heading="180"/>
  <unit type="wasp" faction="reavers" x="1920" y="70" heading="180"/>
  <unit type="wasp" faction="reavers" x="1950" y="140" heading="180"/>
  <unit type="wasp" faction="reavers" x="1970" y="210" heading="180"/>
  <unit type="wasp" faction="reavers" x="2000" y="280" heading="180"/>
  <unit type="wasp" faction="reavers" x="2020" y="350" heading="180"/>
  <unit type="wasp" faction="reavers" x="2050" y="420" heading="180"/>
  <unit type="wasp" faction="reavers" x="2070" y="490" heading="180"/>
  <unit type="wasp" faction="reavers" x="2100" y="560" heading="180"/>
  <unit type="wasp" faction="reavers" x="2120" y="630" heading="180"/>
  <unit type="wasp" faction="reavers" x="2140" y="700" heading="180"/>
  <unit type="wasp" faction="reavers" x="2020" y="-700" heading="180"/>
  <unit type="wasp" faction="reavers" x="2000" y="-630" heading="180"/>
  <unit type="wasp" faction="reavers" x="1980" y="-560" heading="180"/>
  <unit type="wasp" faction="reavers" x="1950" y="-490" heading="180"/>
  <unit type="wasp" faction="reavers" x="1930" y="-420" heading="180"/>
  <unit type="wasp" faction="reavers" x="1900" y="-350" heading="180"/>
  <unit type="wasp" faction="reavers" x="1880" y="-280" heading="180"/>
  <unit type="wasp" faction="reavers" x="1850" y="-210" heading="180"/>
  <unit type="wasp" faction="reavers" x="1830" y="-140" heading="180"/>
  <unit type="wasp" faction="reavers" x="1800" y="-70" heading="180"/>
  <unit type="wasp" faction="reavers" x="1780" y="0" heading="180"/>
  <unit type="wasp" faction="reavers" x="1800" y="70" heading="180"/>
  <unit type="wasp" faction="reavers" x="1830" y="140" heading="180"/>
  <unit type="wasp" faction="reavers" x="1850" y="210" heading="180"/>
  <unit type="wasp" faction="reavers" x="1880" y="280" heading="180"/>
  <unit type="wasp" faction="reavers" x="1900" y="350" heading="180"/>
  <unit type="wasp" faction="reavers" x="1930" y="420" heading="180"/>
  <unit type="wasp" faction="reavers" x="1950" y="490" heading="180"/>
  <unit type="wasp" faction="reavers" x="1980" y="560" heading="180"/>
  <unit type="wasp" faction="reavers" x="2000" y="630" heading="180"/>
  <unit type="wasp" faction="reavers" x="2020" y="700" heading="180"/>
  <unit type="wasp" faction="reavers" x="1900" y="-700" heading="180"/>
  <unit type="wasp" faction="reavers" x="1880" y="-630" heading="180"/>
  <unit type="wasp" faction="reavers" x="1860" y="-560" heading="180"/>
  <unit type="wasp" faction="reavers" x="1830" y="-490" heading="180"/>
  <unit type="wasp" faction="reavers" x="1810" y="-420" heading="180"/>
  <unit type="wasp" faction="reavers" x="1780" y="-350" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="-280" heading="180"/>
  <unit type="wasp" faction="reavers" x="1730" y="-210" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="-140" heading="180"/>
  <unit type="wasp" faction="reavers" x="1680" y="-70" heading="180"/>
  <unit type="wasp" faction="reavers" x="1660" y="0" heading="180"/>
  <unit type="wasp" faction="reavers" x="1680" y="70" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="140" heading="180"/>
  <unit type="wasp" faction="reavers" x="1730" y="210" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="280" heading="180"/>
  <unit type="wasp" faction="reavers" x="1780" y="350" heading="180"/>
  <unit type="wasp" faction="reavers" x="1810" y="420" heading="180"/>
  <unit type="wasp" faction="reavers" x="1830" y="490" heading="180"/>
  <unit type="wasp" faction="reavers" x="1860" y="560" heading="180"/>
  <unit type="wasp" faction="reavers" x="1880" y="630" heading="180"/>
  <unit type="wasp" faction="reavers" x="1900" y="700" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="-630" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="-560" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="-490" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="-420" heading="180"/>
  <unit type="wasp" faction="reavers" x="1660" y="-350" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="-280" heading="180"/>
  <unit type="wasp" faction="reavers" x="1610" y="-210" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="-140" heading="180"/>
  <unit type="wasp" faction="reavers" x="1560" y="-70" heading="180"/>
  <unit type="wasp" faction="reavers" x="1540" y="0" heading="180"/>
  <unit type="wasp" faction="reavers" x="1560" y="70" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="140" heading="180"/>
  <unit type="wasp" faction="reavers" x="1610" y="210" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="280" heading="180"/>
  <unit type="wasp" faction="reavers" x="1660" y="350" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="420" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="490" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="560" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="630" heading="180"/>

  <!-- The division of Left Hand -->
  <unit id="left-hand" name="Left Hand" type="stag" faction="reavers" x="2963" y="-1900" heading="180"/>
  <unit type="scorpion" faction="reavers" x="3090" y="-2250" heading="180"/>
  <unit type="scorpion" faction="reavers" x="3090" y="-1550" heading="180"/>
  <unit type="ravager" faction="reavers" x="2700" y="-2230" heading="180"/>
  <unit type="ravager" faction="reavers" x="2580" y="-1900" heading="180"/>
  <unit type="ravager" faction="reavers" x="2700" y="-1570" heading="180"/>
  <unit type="mantis" faction="reavers" x="2460" y="-2290" heading="180"/>
  <unit type="mantis" faction="reavers" x="2370" y="-2030" heading="180"/>
  <unit type="mantis" faction="reavers" x="2370" y="-1770" heading="180"/>
  <unit type="mantis" faction="reavers" x="2460" y="-1510" heading="180"/>
  <unit type="marauder" faction="reavers" x="2310" y="-2480" heading="180"/>
  <unit type="marauder" faction="reavers" x="2260" y="-2360" heading="180"/>
  <unit type="marauder" faction="reavers" x="2220" y="-2220" heading="180"/>
  <unit type="marauder" faction="reavers" x="2170" y="-2100" heading="180"/>
  <unit type="marauder" faction="reavers" x="2130" y="-1960" heading="180"/>
  <unit type="marauder" faction="reavers" x="2130" y="-1840" heading="180"/>
  <unit type="marauder" faction="reavers" x="2170" y="-1700" heading="180"/>
  <unit type="marauder" faction="reavers" x="2220" y="-1580" heading="180"/>
  <unit type="marauder" faction="reavers" x="2260" y="-1440" heading="180"/>
  <unit type="marauder" faction="reavers" x="2310" y="-1320" heading="180"/>
  <unit type="firefly" faction="reavers" x="2110" y="-2380" heading="180"/>
  <unit type="firefly" faction="reavers" x="2040" y="-2180" heading="180"/>
  <unit type="firefly" faction="reavers" x="1980" y="-2000" heading="180"/>
  <unit type="firefly" faction="reavers" x="1980" y="-1800" heading="180"/>
  <unit type="firefly" faction="reavers" x="2040" y="-1620" heading="180"/>
  <unit type="firefly" faction="reavers" x="2110" y="-1420" heading="180"/>
  <unit type="hornet" faction="reavers" x="2010" y="-2500" heading="180"/>
  <unit type="hornet" faction="reavers" x="1980" y="-2400" heading="180"/>
  <unit type="hornet" faction="reavers" x="1940" y="-2280" heading="180"/>
  <unit type="hornet" faction="reavers" x="1900" y="-2180" heading="180"/>
  <unit type="hornet" faction="reavers" x="1860" y="-2060" heading="180"/>
  <unit type="hornet" faction="reavers" x="1820" y="-1960" heading="180"/>
  <unit type="hornet" faction="reavers" x="1820" y="-1840" heading="180"/>
  <unit type="hornet" faction="reavers" x="1860" y="-1740" heading="180"/>
  <unit type="hornet" faction="reavers" x="1900" y="-1620" heading="180"/>
  <unit type="hornet" faction="reavers" x="1940" y="-1520" heading="180"/>
  <unit type="hornet" faction="reavers" x="1980" y="-1400" heading="180"/>
  <unit type="hornet" faction="reavers" x="2010" y="-1300" heading="180"/>
  <unit type="wasp" faction="reavers" x="1910" y="-2600" heading="180"/>
  <unit type="wasp" faction="reavers" x="1880" y="-2530" heading="180"/>
  <unit type="wasp" faction="reavers" x="1860" y="-2460" heading="180"/>
  <unit type="wasp" faction="reavers" x="1830" y="-2390" heading="180"/>
  <unit type="wasp" faction="reavers" x="1810" y="-2320" heading="180"/>
  <unit type="wasp" faction="reavers" x="1790" y="-2250" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="-2180" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="-2110" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="-2040" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="-1970" heading="180"/>
  <unit type="wasp" faction="reavers" x="1660" y="-1900" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="-1830" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="-1760" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="-1690" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="-1620" heading="180"/>
  <unit type="wasp" faction="reavers" x="1790" y="-1550" heading="180"/>
  <unit type="wasp" faction="reavers" x="1810" y="-1480" heading="180"/>
  <unit type="wasp" faction="reavers" x="1830" y="-1410" heading="180"/>
  <unit type="wasp" faction="reavers" x="1860" y="-1340" heading="180"/>
  <unit type="wasp" faction="reavers" x="1880" y="-1270" heading="180"/>
  <unit type="wasp" faction="reavers" x="1910" y="-1200" heading="180"/>
  <unit type="wasp" faction="reavers" x="1790" y="-2600" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="-2530" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="-2460" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="-2390" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="-2320" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="-2250" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="-2180" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="-2110" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="-2040" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="-1970" heading="180"/>
  <unit type="wasp" faction="reavers" x="1540" y="-1900" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="-1830" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="-1760" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="-1690" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="-1620" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="-1550" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="-1480" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="-1410" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="-1340" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="-1270" heading="180"/>
  <unit type="wasp" faction="reavers" x="1790" y="-1200" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="-2600" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="-2530" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="-2460" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="-2390" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="-2320" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="-2250" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="-2180" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="-2110" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="-2040" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-1970" heading="180"/>
  <unit type="wasp" faction="reavers" x="1420" y="-1900" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-1830" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="-1760" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="-1690" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="-1620" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="-1550" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="-1480" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="-1410" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="-1340" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="-1270" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="-1200" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="-2530" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="-2460" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="-2390" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-2320" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="-2250" heading="180"/>
  <unit type="wasp" faction="reavers" x="1400" y="-2180" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="-2110" heading="180"/>
  <unit type="wasp" faction="reavers" x="1350" y="-2040" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="-1970" heading="180"/>
  <unit type="wasp" faction="reavers" x="1300" y="-1900" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="-1830" heading="180"/>
  <unit type="wasp" faction="reavers" x="1350" y="-1760" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="-1690" heading="180"/>
  <unit type="wasp" faction="reavers" x="1400" y="-1620" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="-1550" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-1480" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="-1410" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="-1340" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="-1270" heading="180"/>

  <!-- The division of Right Hand -->
  <unit id="right-hand" name="Right Hand" type="stag" faction="reavers" x="2963" y="1900" heading="180"/>
  <unit type="scorpion" faction="reavers" x="3090" y="1550" heading="180"/>
  <unit type="scorpion" faction="reavers" x="3090" y="2250" heading="180"/>
  <unit type="ravager" faction="reavers" x="2700" y="1570" heading="180"/>
  <unit type="ravager" faction="reavers" x="2580" y="1900" heading="180"/>
  <unit type="ravager" faction="reavers" x="2700" y="2230" heading="180"/>
  <unit type="mantis" faction="reavers" x="2460" y="1510" heading="180"/>
  <unit type="mantis" faction="reavers" x="2370" y="1770" heading="180"/>
  <unit type="mantis" faction="reavers" x="2370" y="2030" heading="180"/>
  <unit type="mantis" faction="reavers" x="2460" y="2290" heading="180"/>
  <unit type="marauder" faction="reavers" x="2310" y="1320" heading="180"/>
  <unit type="marauder" faction="reavers" x="2260" y="1440" heading="180"/>
  <unit type="marauder" faction="reavers" x="2220" y="1580" heading="180"/>
  <unit type="marauder" faction="reavers" x="2170" y="1700" heading="180"/>
  <unit type="marauder" faction="reavers" x="2130" y="1840" heading="180"/>
  <unit type="marauder" faction="reavers" x="2130" y="1960" heading="180"/>
  <unit type="marauder" faction="reavers" x="2170" y="2100" heading="180"/>
  <unit type="marauder" faction="reavers" x="2220" y="2220" heading="180"/>
  <unit type="marauder" faction="reavers" x="2260" y="2360" heading="180"/>
  <unit type="marauder" faction="reavers" x="2310" y="2480" heading="180"/>
  <unit type="firefly" faction="reavers" x="2110" y="1420" heading="180"/>
  <unit type="firefly" faction="reavers" x="2040" y="1620" heading="180"/>
  <unit type="firefly" faction="reavers" x="1980" y="1800" heading="180"/>
  <unit type="firefly" faction="reavers" x="1980" y="2000" heading="180"/>
  <unit type="firefly" faction="reavers" x="2040" y="2180" heading="180"/>
  <unit type="firefly" faction="reavers" x="2110" y="2380" heading="180"/>
  <unit type="hornet" faction="reavers" x="2010" y="1300" heading="180"/>
  <unit type="hornet" faction="reavers" x="1980" y="1400" heading="180"/>
  <unit type="hornet" faction="reavers" x="1940" y="1520" heading="180"/>
  <unit type="hornet" faction="reavers" x="1900" y="1620" heading="180"/>
  <unit type="hornet" faction="reavers" x="1860" y="1740" heading="180"/>
  <unit type="hornet" faction="reavers" x="1820" y="1840" heading="180"/>
  <unit type="hornet" faction="reavers" x="1820" y="1960" heading="180"/>
  <unit type="hornet" faction="reavers" x="1860" y="2060" heading="180"/>
  <unit type="hornet" faction="reavers" x="1900" y="2180" heading="180"/>
  <unit type="hornet" faction="reavers" x="1940" y="2280" heading="180"/>
  <unit type="hornet" faction="reavers" x="1980" y="2400" heading="180"/>
  <unit type="hornet" faction="reavers" x="2010" y="2500" heading="180"/>
  <unit type="wasp" faction="reavers" x="1910" y="1200" heading="180"/>
  <unit type="wasp" faction="reavers" x="1880" y="1270" heading="180"/>
  <unit type="wasp" faction="reavers" x="1860" y="1340" heading="180"/>
  <unit type="wasp" faction="reavers" x="1830" y="1410" heading="180"/>
  <unit type="wasp" faction="reavers" x="1810" y="1480" heading="180"/>
  <unit type="wasp" faction="reavers" x="1790" y="1550" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="1620" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="1690" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="1760" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="1830" heading="180"/>
  <unit type="wasp" faction="reavers" x="1660" y="1900" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="1970" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="2040" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="2110" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="2180" heading="180"/>
  <unit type="wasp" faction="reavers" x="1790" y="2250" heading="180"/>
  <unit type="wasp" faction="reavers" x="1810" y="2320" heading="180"/>
  <unit type="wasp" faction="reavers" x="1830" y="2390" heading="180"/>
  <unit type="wasp" faction="reavers" x="1860" y="2460" heading="180"/>
  <unit type="wasp" faction="reavers" x="1880" y="2530" heading="180"/>
  <unit type="wasp" faction="reavers" x="1910" y="2600" heading="180"/>
  <unit type="wasp" faction="reavers" x="1790" y="1200" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="1270" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="1340" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="1410" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="1480" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="1550" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="1620" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="1690" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="1760" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="1830" heading="180"/>
  <unit type="wasp" faction="reavers" x="1540" y="1900" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="1970" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="2040" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="2110" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="2180" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="2250" heading="180"/>
  <unit type="wasp" faction="reavers" x="1690" y="2320" heading="180"/>
  <unit type="wasp" faction="reavers" x="1710" y="2390" heading="180"/>
  <unit type="wasp" faction="reavers" x="1740" y="2460" heading="180"/>
  <unit type="wasp" faction="reavers" x="1760" y="2530" heading="180"/>
  <unit type="wasp" faction="reavers" x="1790" y="2600" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="1200" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="1270" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="1340" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="1410" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="1480" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="1550" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="1620" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="1690" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="1760" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="1830" heading="180"/>
  <unit type="wasp" faction="reavers" x="1420" y="1900" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="1970" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="2040" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="2110" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="2180" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="2250" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="2320" heading="180"/>
  <unit type="wasp" faction="reavers" x="1590" y="2390" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="2460" heading="180"/>
  <unit type="wasp" faction="reavers" x="1640" y="2530" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="2600" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="1270" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="1340" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="1410" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="1480" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="1550" heading="180"/>
  <unit type="wasp" faction="reavers" x="1400" y="1620" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="1690" heading="180"/>
  <unit type="wasp" faction="reavers" x="1350" y="1760" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="1830" heading="180"/>
  <unit type="wasp" faction="reavers" x="1300" y="1900" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="1970" heading="180"/>
  <unit type="wasp" faction="reavers" x="1350" y="2040" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="2110" heading="180"/>
  <unit type="wasp" faction="reavers" x="1400" y="2180" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="2250" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="2320" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="2390" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="2460" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="2530" heading="180"/>

  <!-- The division of Far Cousin -->
  <unit id="far-cousin" name="Far Cousin" type="stag" faction="reavers" x="2725" y="-3800" heading="180"/>
  <unit type="scorpion" faction="reavers" x="2850" y="-4150" heading="180"/>
  <unit type="scorpion" faction="reavers" x="2850" y="-3450" heading="180"/>
  <unit type="ravager" faction="reavers" x="2460" y="-4130" heading="180"/>
  <unit type="ravager" faction="reavers" x="2340" y="-3800" heading="180"/>
  <unit type="ravager" faction="reavers" x="2460" y="-3470" heading="180"/>
  <unit type="mantis" faction="reavers" x="2220" y="-4190" heading="180"/>
  <unit type="mantis" faction="reavers" x="2130" y="-3930" heading="180"/>
  <unit type="mantis" faction="reavers" x="2130" y="-3670" heading="180"/>
  <unit type="mantis" faction="reavers" x="2220" y="-3410" heading="180"/>
  <unit type="marauder" faction="reavers" x="2070" y="-4380" heading="180"/>
  <unit type="marauder" faction="reavers" x="2020" y="-4260" heading="180"/>
  <unit type="marauder" faction="reavers" x="1980" y="-4120" heading="180"/>
  <unit type="marauder" faction="reavers" x="1930" y="-4000" heading="180"/>
  <unit type="marauder" faction="reavers" x="1890" y="-3860" heading="180"/>
  <unit type="marauder" faction="reavers" x="1890" y="-3740" heading="180"/>
  <unit type="marauder" faction="reavers" x="1930" y="-3600" heading="180"/>
  <unit type="marauder" faction="reavers" x="1980" y="-3480" heading="180"/>
  <unit type="marauder" faction="reavers" x="2020" y="-3340" heading="180"/>
  <unit type="marauder" faction="reavers" x="2070" y="-3220" heading="180"/>
  <unit type="firefly" faction="reavers" x="1870" y="-4280" heading="180"/>
  <unit type="firefly" faction="reavers" x="1800" y="-4080" heading="180"/>
  <unit type="firefly" faction="reavers" x="1740" y="-3900" heading="180"/>
  <unit type="firefly" faction="reavers" x="1740" y="-3700" heading="180"/>
  <unit type="firefly" faction="reavers" x="1800" y="-3520" heading="180"/>
  <unit type="firefly" faction="reavers" x="1870" y="-3320" heading="180"/>
  <unit type="hornet" faction="reavers" x="1780" y="-4400" heading="180"/>
  <unit type="hornet" faction="reavers" x="1740" y="-4300" heading="180"/>
  <unit type="hornet" faction="reavers" x="1700" y="-4180" heading="180"/>
  <unit type="hornet" faction="reavers" x="1660" y="-4080" heading="180"/>
  <unit type="hornet" faction="reavers" x="1620" y="-3960" heading="180"/>
  <unit type="hornet" faction="reavers" x="1580" y="-3860" heading="180"/>
  <unit type="hornet" faction="reavers" x="1580" y="-3740" heading="180"/>
  <unit type="hornet" faction="reavers" x="1620" y="-3640" heading="180"/>
  <unit type="hornet" faction="reavers" x="1660" y="-3520" heading="180"/>
  <unit type="hornet" faction="reavers" x="1700" y="-3420" heading="180"/>
  <unit type="hornet" faction="reavers" x="1740" y="-3300" heading="180"/>
  <unit type="hornet" faction="reavers" x="1780" y="-3200" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="-4500" heading="180"/>
  <unit type="wasp" faction="reavers" x="1650" y="-4430" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="-4360" heading="180"/>
  <unit type="wasp" faction="reavers" x="1600" y="-4290" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="-4220" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="-4150" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="-4080" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="-4010" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="-3940" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-3870" heading="180"/>
  <unit type="wasp" faction="reavers" x="1420" y="-3800" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-3730" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="-3660" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="-3590" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="-3520" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="-3450" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="-3380" heading="180"/>
  <unit type="wasp" faction="reavers" x="1600" y="-3310" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="-3240" heading="180"/>
  <unit type="wasp" faction="reavers" x="1650" y="-3170" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="-3100" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="-4500" heading="180"/>
  <unit type="wasp" faction="reavers" x="1530" y="-4430" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="-4360" heading="180"/>
  <unit type="wasp" faction="reavers" x="1480" y="-4290" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-4220" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="-4150" heading="180"/>
  <unit type="wasp" faction="reavers" x="1400" y="-4080" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="-4010" heading="180"/>
  <unit type="wasp" faction="reavers" x="1350" y="-3940" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="-3870" heading="180"/>
  <unit type="wasp" faction="reavers" x="1300" y="-3800" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="-3730" heading="180"/>
  <unit type="wasp" faction="reavers" x="1350" y="-3660" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="-3590" heading="180"/>
  <unit type="wasp" faction="reavers" x="1400" y="-3520" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="-3450" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-3380" heading="180"/>
  <unit type="wasp" faction="reavers" x="1480" y="-3310" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="-3240" heading="180"/>
  <unit type="wasp" faction="reavers" x="1530" y="-3170" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="-3100" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="-4500" heading="180"/>
  <unit type="wasp" faction="reavers" x="1410" y="-4430" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="-4360" heading="180"/>
  <unit type="wasp" faction="reavers" x="1360" y="-4290" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="-4220" heading="180"/>
  <unit type="wasp" faction="reavers" x="1310" y="-4150" heading="180"/>
  <unit type="wasp" faction="reavers" x="1280" y="-4080" heading="180"/>
  <unit type="wasp" faction="reavers" x="1260" y="-4010" heading="180"/>
  <unit type="wasp" faction="reavers" x="1230" y="-3940" heading="180"/>
  <unit type="wasp" faction="reavers" x="1210" y="-3870" heading="180"/>
  <unit type="wasp" faction="reavers" x="1180" y="-3800" heading="180"/>
  <unit type="wasp" faction="reavers" x="1210" y="-3730" heading="180"/>
  <unit type="wasp" faction="reavers" x="1230" y="-3660" heading="180"/>
  <unit type="wasp" faction="reavers" x="1260" y="-3590" heading="180"/>
  <unit type="wasp" faction="reavers" x="1280" y="-3520" heading="180"/>
  <unit type="wasp" faction="reavers" x="1310" y="-3450" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="-3380" heading="180"/>
  <unit type="wasp" faction="reavers" x="1360" y="-3310" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="-3240" heading="180"/>
  <unit type="wasp" faction="reavers" x="1410" y="-3170" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="-3100" heading="180"/>
  <unit type="wasp" faction="reavers" x="1290" y="-4430" heading="180"/>
  <unit type="wasp" faction="reavers" x="1260" y="-4360" heading="180"/>
  <unit type="wasp" faction="reavers" x="1240" y="-4290" heading="180"/>
  <unit type="wasp" faction="reavers" x="1210" y="-4220" heading="180"/>
  <unit type="wasp" faction="reavers" x="1190" y="-4150" heading="180"/>
  <unit type="wasp" faction="reavers" x="1160" y="-4080" heading="180"/>
  <unit type="wasp" faction="reavers" x="1140" y="-4010" heading="180"/>
  <unit type="wasp" faction="reavers" x="1110" y="-3940" heading="180"/>
  <unit type="wasp" faction="reavers" x="1090" y="-3870" heading="180"/>
  <unit type="wasp" faction="reavers" x="1060" y="-3800" heading="180"/>
  <unit type="wasp" faction="reavers" x="1090" y="-3730" heading="180"/>
  <unit type="wasp" faction="reavers" x="1110" y="-3660" heading="180"/>
  <unit type="wasp" faction="reavers" x="1140" y="-3590" heading="180"/>
  <unit type="wasp" faction="reavers" x="1160" y="-3520" heading="180"/>
  <unit type="wasp" faction="reavers" x="1190" y="-3450" heading="180"/>
  <unit type="wasp" faction="reavers" x="1210" y="-3380" heading="180"/>
  <unit type="wasp" faction="reavers" x="1240" y="-3310" heading="180"/>
  <unit type="wasp" faction="reavers" x="1260" y="-3240" heading="180"/>
  <unit type="wasp" faction="reavers" x="1290" y="-3170" heading="180"/>

  <!-- The division of Poor Relation -->
  <unit id="poor-relation" name="Poor Relation" type="stag" faction="reavers" x="2725" y="3800" heading="180"/>
  <unit type="scorpion" faction="reavers" x="2850" y="3450" heading="180"/>
  <unit type="scorpion" faction="reavers" x="2850" y="4150" heading="180"/>
  <unit type="ravager" faction="reavers" x="2460" y="3470" heading="180"/>
  <unit type="ravager" faction="reavers" x="2340" y="3800" heading="180"/>
  <unit type="ravager" faction="reavers" x="2460" y="4130" heading="180"/>
  <unit type="mantis" faction="reavers" x="2220" y="3410" heading="180"/>
  <unit type="mantis" faction="reavers" x="2130" y="3670" heading="180"/>
  <unit type="mantis" faction="reavers" x="2130" y="3930" heading="180"/>
  <unit type="mantis" faction="reavers" x="2220" y="4190" heading="180"/>
  <unit type="marauder" faction="reavers" x="2070" y="3220" heading="180"/>
  <unit type="marauder" faction="reavers" x="2020" y="3340" heading="180"/>
  <unit type="marauder" faction="reavers" x="1980" y="3480" heading="180"/>
  <unit type="marauder" faction="reavers" x="1930" y="3600" heading="180"/>
  <unit type="marauder" faction="reavers" x="1890" y="3740" heading="180"/>
  <unit type="marauder" faction="reavers" x="1890" y="3860" heading="180"/>
  <unit type="marauder" faction="reavers" x="1930" y="4000" heading="180"/>
  <unit type="marauder" faction="reavers" x="1980" y="4120" heading="180"/>
  <unit type="marauder" faction="reavers" x="2020" y="4260" heading="180"/>
  <unit type="marauder" faction="reavers" x="2070" y="4380" heading="180"/>
  <unit type="firefly" faction="reavers" x="1870" y="3320" heading="180"/>
  <unit type="firefly" faction="reavers" x="1800" y="3520" heading="180"/>
  <unit type="firefly" faction="reavers" x="1740" y="3700" heading="180"/>
  <unit type="firefly" faction="reavers" x="1740" y="3900" heading="180"/>
  <unit type="firefly" faction="reavers" x="1800" y="4080" heading="180"/>
  <unit type="firefly" faction="reavers" x="1870" y="4280" heading="180"/>
  <unit type="hornet" faction="reavers" x="1780" y="3200" heading="180"/>
  <unit type="hornet" faction="reavers" x="1740" y="3300" heading="180"/>
  <unit type="hornet" faction="reavers" x="1700" y="3420" heading="180"/>
  <unit type="hornet" faction="reavers" x="1660" y="3520" heading="180"/>
  <unit type="hornet" faction="reavers" x="1620" y="3640" heading="180"/>
  <unit type="hornet" faction="reavers" x="1580" y="3740" heading="180"/>
  <unit type="hornet" faction="reavers" x="1580" y="3860" heading="180"/>
  <unit type="hornet" faction="reavers" x="1620" y="3960" heading="180"/>
  <unit type="hornet" faction="reavers" x="1660" y="4080" heading="180"/>
  <unit type="hornet" faction="reavers" x="1700" y="4180" heading="180"/>
  <unit type="hornet" faction="reavers" x="1740" y="4300" heading="180"/>
  <unit type="hornet" faction="reavers" x="1780" y="4400" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="3100" heading="180"/>
  <unit type="wasp" faction="reavers" x="1650" y="3170" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="3240" heading="180"/>
  <unit type="wasp" faction="reavers" x="1600" y="3310" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="3380" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="3450" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="3520" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="3590" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="3660" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="3730" heading="180"/>
  <unit type="wasp" faction="reavers" x="1420" y="3800" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="3870" heading="180"/>
  <unit type="wasp" faction="reavers" x="1470" y="3940" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="4010" heading="180"/>
  <unit type="wasp" faction="reavers" x="1520" y="4080" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="4150" heading="180"/>
  <unit type="wasp" faction="reavers" x="1570" y="4220" heading="180"/>
  <unit type="wasp" faction="reavers" x="1600" y="4290" heading="180"/>
  <unit type="wasp" faction="reavers" x="1620" y="4360" heading="180"/>
  <unit type="wasp" faction="reavers" x="1650" y="4430" heading="180"/>
  <unit type="wasp" faction="reavers" x="1670" y="4500" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="3100" heading="180"/>
  <unit type="wasp" faction="reavers" x="1530" y="3170" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="3240" heading="180"/>
  <unit type="wasp" faction="reavers" x="1480" y="3310" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="3380" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="3450" heading="180"/>
  <unit type="wasp" faction="reavers" x="1400" y="3520" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="3590" heading="180"/>
  <unit type="wasp" faction="reavers" x="1350" y="3660" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="3730" heading="180"/>
  <unit type="wasp" faction="reavers" x="1300" y="3800" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="3870" heading="180"/>
  <unit type="wasp" faction="reavers" x="1350" y="3940" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="4010" heading="180"/>
  <unit type="wasp" faction="reavers" x="1400" y="4080" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="4150" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="4220" heading="180"/>
  <unit type="wasp" faction="reavers" x="1480" y="4290" heading="180"/>
  <unit type="wasp" faction="reavers" x="1500" y="4360" heading="180"/>
  <unit type="wasp" faction="reavers" x="1530" y="4430" heading="180"/>
  <unit type="wasp" faction="reavers" x="1550" y="4500" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="3100" heading="180"/>
  <unit type="wasp" faction="reavers" x="1410" y="3170" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="3240" heading="180"/>
  <unit type="wasp" faction="reavers" x="1360" y="3310" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="3380" heading="180"/>
  <unit type="wasp" faction="reavers" x="1310" y="3450" heading="180"/>
  <unit type="wasp" faction="reavers" x="1280" y="3520" heading="180"/>
  <unit type="wasp" faction="reavers" x="1260" y="3590" heading="180"/>
  <unit type="wasp" faction="reavers" x="1230" y="3660" heading="180"/>
  <unit type="wasp" faction="reavers" x="1210" y="3730" heading="180"/>
  <unit type="wasp" faction="reavers" x="1180" y="3800" heading="180"/>
  <unit type="wasp" faction="reavers" x="1210" y="3870" heading="180"/>
  <unit type="wasp" faction="reavers" x="1230" y="3940" heading="180"/>
  <unit type="wasp" faction="reavers" x="1260" y="4010" heading="180"/>
  <unit type="wasp" faction="reavers" x="1280" y="4080" heading="180"/>
  <unit type="wasp" faction="reavers" x="1310" y="4150" heading="180"/>
  <unit type="wasp" faction="reavers" x="1330" y="4220" heading="180"/>
  <unit type="wasp" faction="reavers" x="1360" y="4290" heading="180"/>
  <unit type="wasp" faction="reavers" x="1380" y="4360" heading="180"/>
  <unit type="wasp" faction="reavers" x="1410" y="4430" heading="180"/>
  <unit type="wasp" faction="reavers" x="1430" y="4500" heading="180"/>
  <unit type="wasp" faction="reavers" x="1290" y="3170" heading="180"/>
  <unit type="wasp" faction="reavers" x="1260" y="3240" heading="180"/>
  <unit type="wasp" faction="reavers" x="1240" y="3310" heading="180"/>
  <unit type="wasp" faction="reavers" x="1210" y="3380" heading="180"/>
  <unit type="wasp" faction="reavers" x="1190" y="3450" heading="180"/>
  <unit type="wasp" faction="reavers" x="1160" y="3520" heading="180"/>
  <unit type="wasp" faction="reavers" x="1140" y="3590" heading="180"/>
  <unit type="wasp" faction="reavers" x="1110" y="3660" heading="180"/>
  <unit type="wasp" faction="reavers" x="1090" y="3730" heading="180"/>
  <unit type="wasp" faction="reavers" x="1060" y="3800" heading="180"/>
  <unit type="wasp" faction="reavers" x="1090" y="3870" heading="180"/>
  <unit type="wasp" faction="reavers" x="1110" y="3940" heading="180"/>
  <unit type="wasp" faction="reavers" x="1140" y="4010" heading="180"/>
  <unit type="wasp" faction="reavers" x="1160" y="4080" heading="180"/>
  <unit type="wasp" faction="reavers" x="1190" y="4150" heading="180"/>
  <unit type="wasp" faction="reavers" x="1210" y="4220" heading="180"/>
  <unit type="wasp" faction="reavers" x="1240" y="4290" heading="180"/>
  <unit type="wasp" faction="reavers" x="1260" y="4360" heading="180"/>
  <unit type="wasp" faction="reavers" x="1290" y="4430" heading="180"/>
</scenario>
