<ul>
  <li>The host shows this screen to the room. Players join with its PIN or its QR code.</li>
  <li>Choosing rightly earns 10 steps, and typing rightly 20. A miss costs a short pause.</li>
  <li>A team moves by its players' average, so a small team is as fast as a large one.</li>
  <li>Now and then each team draws a card. The team in front when time is up wins.</li>
</ul>
