<!-- @component Lets a file be dropped anywhere on the page, to import it. -->
<script lang="ts">
  import FileDrop from "../../../components/forms/FileDrop.svelte";
  import { router } from "../../../lib/browser/router.svelte";
  import { IMPORT_ADDRESS } from "../kinds";
  import { draft } from "./draft.svelte";

  function take(file: File) {
    if (!draft.saving) void (draft.over ? draft.takeOver(draft.over, file) : draft.take(file));
    router.go(IMPORT_ADDRESS);
  }
</script>

<FileDrop onfile={take} />
