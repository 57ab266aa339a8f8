<?xml version="1.0" encoding="UTF-8"?>
<mod id="veterans" name="Veterans" version="1.0.0" format="1" author="The Sandtable maintainers" license="MIT"
     description="A small mod to learn from. It builds new ships on the core mod's, and patches some of them.">
  <!-- This lets the other files name core's definitions. -->
  <requires mod="core" version="^1.0"/>
</mod>
