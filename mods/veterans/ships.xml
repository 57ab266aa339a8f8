<?xml version="1.0" encoding="UTF-8"?>
<!-- `extends` makes something new from something old, and leaves the old as it was. Write only what differs. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <!-- A plain value replaces the parent's. `*=`, `+=` and `-=` work on it. -->
  <weapon id="gilded-lance" name="Gilded lance" extends="lance" damage="*=1.4" range="+=150" color="#ffd75e"/>
  <turret id="gilded-lance-turret" name="Gilded lance turret" extends="lance-turret" weapon="gilded-lance"/>

  <!-- A child that occurs once, like <engine>, merges with the parent's: the acceleration stays. -->
  <ship id="ace-dart" name="Ace's Dart" extends="dart" tags="+=veteran" cost="*=1.5" description="Flown by somebody who has lasted.">
    <engine speed="*=1.1" turn-rate="+=30"/>
    <skills weaponry="0.8" tactics="1"/>
  </ship>

  <!-- Children with an id merge by it. `+=` adds to a list too. -->
  <ship id="old-sentinel" name="Old Sentinel" extends="sentinel" tags="+=veteran" cost="*=1.4" abilities="+=chaff"
        description="Thirty years of refits, and not one by the book.">
    <section id="main" armor="+=400"/>
    <mount id="port" turret="gilded-lance-turret"/>
    <mount id="starboard" turret="gilded-lance-turret"/>
    <!-- One mount goes, and one with a new id is added. -->
    <mount id="top" remove="true"/>
    <mount id="bow" turret="burst-turret" x="28" y="0"/>
    <skills weaponry="0.6"/>
  </ship>
</definitions>
