<ul>
  <li>The host shows this screen to the room. Players join with its PIN or its QR code.</li>
  <li>A question closes when all have answered, when time is up, or when the host moves on.</li>
  <li>A right answer earns 100 points, and up to 50 more for speed. Your first answer stands.</li>
</ul>
