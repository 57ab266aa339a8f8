<?xml version="1.0" encoding="UTF-8"?>
<fleet id="my-home-guard" name="Home guard" faction="core:concord">
  <unit type="core:picket" fit="my-designs:my-long-tom" count="3"/>
  <unit type="core:sentinel" fit="core:sentinel-breaker"/>
</fleet>
