<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Problem } from '$lib/core/problem';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '../app/problems';
  import Sheet from '../kit/Sheet.svelte';
  import { makeRulesCode, parseRulesLink, SHARED_RULES } from './link';
  import type { RuleBook } from './book';

  /** A tapped link opens in the browser, whose store an installed iPhone app does not share. */
  let { books, onclose }: { books: RuleBook[]; onclose: () => void } = $props();
  let text = $state('');
  let problem: Problem | null = $state.raw(null);

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const parsed = parseRulesLink(text, books);
    if (parsed.ok) void goto(SHARED_RULES + makeRulesCode(parsed.value));
    else problem = parsed.problem;
  }
</script>

<Sheet title={m.house_paste()} {onclose}>
  <form class="col" onsubmit={open}>
    <input
      class="field"
      autocomplete="off"
      aria-label={m.house_link()}
      placeholder={m.house_link()}
      bind:value={text}
    />
    {#if problem}<p class="bad" role="alert">{describe(problem)}</p>{/if}
    <button class="btn go">{m.house_open()}</button>
  </form>
</Sheet>
