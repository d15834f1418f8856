<ul>
  <li>
    Take turns to lay tiles in one row or column. The first word covers the star, and each later one
    touches a tile. Every word that you form must be real, and every one scores.
  </li>
  <li>
    Under a new tile, <strong>2L</strong> and <strong>3L</strong> multiply the letter, and
    <strong>2W</strong> and <strong>3W</strong> the word. All seven tiles earn 50 more. A blank is any
    letter, for no points.
  </li>
  <li>
    Stuck? Exchange tiles or pass. The game ends when someone has no tile left to play or draw.
  </li>
  <li>
    <strong>To place a tile,</strong> tap it and then a square, or drag it. Or tap a square (twice for
    down) and then your tiles. Tap a laid tile to move it, and again to take it back.
  </li>
  <li>
    <strong>To type,</strong> click a square and leave out letters that are on the board. Arrows move,
    Space turns, Backspace takes back, Escape recalls and Enter plays. Type ? before a letter to use a
    blank. On the rack, Left and Right move a tile.
  </li>
</ul>
