<?xml version="1.0" encoding="UTF-8"?>
<fit id="my-long-tom" name="Long Tom" ship="core:picket" upgrades="core:plating">
  <mount id="top" turret="core:rail-turret"/>
  <mount id="aft"/>
  <tactics range="700"/>
</fit>
