<?xml version="1.0" encoding="UTF-8"?>
<mod id="core" name="Core" version="1.0.0" format="1" author="The Sandtable maintainers" license="MIT"
     description="The ships, stations and scenery that come with Sandtable."/>
