<section class="table" aria-label="How to read this">
  <dl>
    <div>
      <dt>Equity</dt>
      <dd>
        A move’s score, plus what the tiles that it keeps are likely to earn later. In a searched
        endgame, it is how much the move gains on the opponent by the end.
      </dd>
    </div>
    <div>
      <dt>Plays</dt>
      <dd>
        8H runs across from row 8, column H, and H8 runs down. A small letter is a blank. A play
        with common words forms no rare word, even crosswise.
      </dd>
    </div>
    <div>
      <dt>Exact</dt>
      <dd>
        Scores, missed seven-tile plays and words outside the list always are. A verdict is exact
        only when the bag is empty and the game was searched to its end.
      </dd>
    </div>
    <div>
      <dt>Estimate</dt>
      <dd>
        Every other verdict. The best few moves are played out against likely racks, and a turn is
        graded by the chance of winning that it gave up. Once the game is decided, points count.
      </dd>
    </div>
  </dl>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-3) var(--gap);
  }

  dt {
    font: 600 var(--type-m) var(--display);
  }

  dd {
    color: var(--ink-soft);
    font-size: var(--type-s);
  }
</style>
