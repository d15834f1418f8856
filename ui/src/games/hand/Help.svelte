<ul>
  <li>Make words from your letters, one after another. Each tile can be used once.</li>
  <li>A word scores its tiles' values <strong>times its length</strong>, so long words pay.</li>
  <li>A word that uses the whole hand earns 50 more.</li>
  <li>A refused word costs nothing, and letters may be left over.</li>
  <li>Finish when you like, and see the best score that your hand allowed.</li>
  <li>With a deck, the letters hide one of its words, and its translation is your clue.</li>
</ul>
