<!-- @component Stands in for a page that depends on who is asking, until that is known. -->
<script lang="ts">
  import { session } from "../../api/session.svelte";
</script>

<p class="soft centred" role="status">{session.failure || "One moment…"}</p>
