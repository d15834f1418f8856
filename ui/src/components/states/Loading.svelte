<!-- @component Stands in for a page that is on its way. -->
<script lang="ts">
  let { text = "One moment…" }: { text?: string } = $props();
</script>

<p class="soft centred" role="status">{text}</p>
