<?xml version="1.0" encoding="UTF-8"?>
<mod id="admiralty" name="Admiralty" version="1.0.0" format="1" license="MIT"
     description="A small navy that uses every kind of weapon and ship system."/>
