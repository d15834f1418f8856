<ul>
  <li>Make <strong>one</strong> word from your seven letters.</li>
  <li>Its value is the plain sum of its tiles. Length earns nothing extra.</li>
  <li>A refused word costs nothing: try another, or give up for 0.</li>
  <li>You score your word's value as a percentage of the best word's.</li>
  <li>With a deck, the letters hide one of its words, and its translation is your clue.</li>
</ul>
