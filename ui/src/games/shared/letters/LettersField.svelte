<label class="field">
  Your own letters
  <input
    name="letters"
    placeholder="Leave empty for a random deal"
    autocomplete="off"
    autocapitalize="none"
    spellcheck="false"
  />
</label>
