<script lang="ts">
  import { admin } from "./api";
  import type { LogEntry, LogPage } from "../../api/schema";
  import ListEnd from "../../components/states/ListEnd.svelte";
  import { momentOf } from "../../lib/text/dates";
  import { Listing } from "../../api/listing.svelte";

  const log = new Listing<LogEntry, LogPage["next"]>();

  log.show(async (cursor) => {
    const { entries, next } = await admin.log(cursor);
    return { items: entries, next };
  });
</script>

<section class="panel stack" aria-labelledby="log">
  <h2 id="log">What administrators changed</h2>
  <ol class="plain-list">
    {#each log.items ?? [] as { number, at, by, text } (number)}
      <li>
        <p>{text}</p>
        <p class="soft"><bdi>{by}</bdi> · <time>{momentOf(at)}</time></p>
      </li>
    {/each}
  </ol>
  <ListEnd listing={log} empty="Nothing has been changed yet." />
</section>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: baseline;
    padding: 0.7rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  p:first-child {
    flex: 1 1 20rem;
  }

  .soft {
    font-size: 0.875rem;
  }
</style>
