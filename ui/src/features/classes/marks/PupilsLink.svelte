<!-- @component Homework's link for pupils, to copy or to post to Google Classroom. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { session, sharedLink } from "../../../api/session.svelte";
  import CopyLink from "../../../components/sharing/CopyLink.svelte";
  import { homeworkAddress } from "../../../lib/browser/router.svelte";
  import { classes } from "../api";

  let { id, assignment, title }: { id: string; assignment: string; title: string } = $props();
  // With the class's code in it, the link also lets in a pupil who signs on for the first time.
  const listed = createQuery(() => ({ ...classes.listQuery(), enabled: !!session.signOn }));
  const code = $derived(session.signOn && listed.data?.classes.find((it) => it.id === id)?.code);
  const path = $derived(homeworkAddress(assignment) + (code ? `#${code}` : ""));
  const query = $derived(
    `url=${encodeURIComponent(sharedLink(path))}&title=${encodeURIComponent(title)}`,
  );
</script>

{#if !listed.isLoading}
  <CopyLink label="Link for pupils" {path} />
  <p>
    <a
      class="button"
      href="https://classroom.google.com/share?{query}"
      target="_blank"
      rel="noreferrer"
    >
      Post to Google Classroom
    </a>
  </p>
{/if}
