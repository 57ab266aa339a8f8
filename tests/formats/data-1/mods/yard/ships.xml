<ship id="theirs"/>
