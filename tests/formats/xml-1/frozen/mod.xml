<mod id="frozen" name="Frozen" version="1.0.0" format="1" author="The Sandtable maintainers" license="CC0-1.0" sandtable=">=0.1"/>
