<!-- @component The first screen for a newcomer. -->
<script lang="ts">
  import { studyAddress } from "../../lib/browser/router.svelte";
  import { language } from "../../locales/language.js";
  import { COURSES } from "../study/courses";
  import FirstWord from "./FirstWord.svelte";
  import LinkCard from "./LinkCard.svelte";
</script>

<div class="welcome">
  <div class="stack space-2">
    <h1>Pull up a chair.</h1>
    <p class="soft">
      Word games that show you the best play afterwards, and remember the words that you are
      learning. Free, with no sign-up.
    </p>
  </div>
  <FirstWord />
</div>
<nav class="columns-that-fit" aria-label="Ways in">
  <LinkCard href="/#games" icon="play" title="Play" text="Six games, alone or with friends" />
  <LinkCard
    href={studyAddress(language === "en" ? "japanese" : COURSES[0])}
    icon="cards"
    title="Learn words"
    text={language === "en" ? "Learn ten Japanese words" : "Learn ten English words"}
  />
  <LinkCard href="/classes" icon="people" title="Teach a class" text="Homework and live rounds" />
</nav>

<style>
  .welcome {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-4) var(--space-12);
    align-items: center;
    padding-top: clamp(0px, 3vw, var(--space-8));
  }

  h1 {
    font-size: clamp(var(--type-3xl), 6vw, var(--type-5xl));
  }
</style>
