<!-- @component What shows where the site cannot be reached. It tries again once there is a network. -->
<script lang="ts">
  import Notice from "./Notice.svelte";

  const reload = () => location.reload();
</script>

<svelte:window ononline={reload} />

<Notice
  title="No connection"
  text="Wordhall can't be reached just now. Your games are safe, and answers given meanwhile will be sent later."
  mark="…"
>
  <button class="button primary" onclick={reload}>Try again</button>
</Notice>
