<definitions>
  <patch><ship id="cutter" tags="+=veteran"><section id="fore" armor="+=50"/></ship></patch>
  <weapon id="ray" replaces="true" kind="beam" damage="45" range="900" reload="2"/>
</definitions>
