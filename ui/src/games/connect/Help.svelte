<ul>
  <li>Take turns to join two letters: choose one, then a partner that lights up.</li>
  <li>Two letters of the same kind cannot be joined.</li>
  <li>A letter has at most two lines, and never two to the same kind.</li>
  <li>In the circle variant, lines may not cross.</li>
  <li>Whoever has no move left <strong>loses</strong>.</li>
</ul>
