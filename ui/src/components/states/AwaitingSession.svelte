<!-- @component Stands in for a page that depends on who is asking, until that is known. -->
<script lang="ts">
  import { session } from "../../api/session.svelte";
  import Loading from "./Loading.svelte";
</script>

<Loading text={session.failure || undefined} />
