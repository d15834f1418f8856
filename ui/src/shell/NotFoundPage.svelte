<script lang="ts">
  import Notice from "../components/states/Notice.svelte";
</script>

<Notice title="No such page" text="Nothing lives at this address." />
