<p>This game has no screen on this site. It is played through the HTTP API.</p>
