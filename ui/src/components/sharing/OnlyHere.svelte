<!-- @component Warns, beside a link to share, where no other device could open it. -->
<script lang="ts">
  import { session } from "../../api/session.svelte";
</script>

{#if !session.address}
  <p class="soft">
    <small>
      Only this computer can open the site just now. For phones on your network, start it with:
      <code>wordhall serve --host 0.0.0.0</code>
    </small>
  </p>
{/if}

<style>
  p {
    flex-basis: 100%;
    line-height: 1.3;
  }
</style>
