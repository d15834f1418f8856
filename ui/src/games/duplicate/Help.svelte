<ul>
  <li>Everyone has the same board and rack. Make the highest-scoring play that you can find.</li>
  <li>Your first play stands. A pass, or no play in time, scores nothing.</li>
  <li>Then the best play goes on the board for everyone, and the rack is filled.</li>
  <li>Your result is your total as a share of the best.</li>
  <li>With common words, a rarer play that beats the best earns the same as the best.</li>
  <li>The best play is never a vulgar word.</li>
</ul>
