<?xml version="1.0" encoding="UTF-8"?>
<mod id="my-designs" name="My designs" format="1" description="The fits and fleets that you have saved.">
  <requires mod="core"/>
</mod>
