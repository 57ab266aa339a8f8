<mod id="overlay" version="1.0.0" format="1"><requires mod="frozen" version="^1.0"/></mod>
