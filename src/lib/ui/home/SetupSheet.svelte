<script lang="ts">
  import { BOT_LEVELS } from '$lib/bots/bot';
  import { m } from '$lib/paraglide/messages';
  import { levelName } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import type { GameUi } from '../games/game-ui';
  import { rulesInUse, useHouseRules } from '../house/chosen';
  import RulesPicker from '../house/RulesPicker.svelte';
  import { saved } from '../house/saved.svelte';
  import SizePicker from '../house/SizePicker.svelte';
  import { spelledOut } from '../house/words';
  import Choice from '../kit/Choice.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import Sheet from '../kit/Sheet.svelte';

  /** What a game's Play button starts. Each choice is kept at once. */
  let { game, onclose }: { game: GameUi; onclose: () => void } = $props();

  const loading = new OnDemand(() => game.load.ruleBook());
  const usual = $derived(game.usual());
  const house = $derived(rulesInUse(game.id));
  const choose = (change: Record<string, unknown>): void => profile.amend(game.id, change);

  function pick(id: string): void {
    const set = saved.withId(id);
    if (set) return saved.choose(set);
    useHouseRules(game.id, false);
    choose({ preset: id, size: null });
  }
</script>

<Loaded part={loading}>
  {#snippet children(book)}
    {const options = $derived(house?.options ?? usual.options)}
    {const checked = $derived(spelledOut(book, options))}
    <Sheet title={game.name()} {onclose}>
      <RulesPicker {book} {options} name={house?.name} onchange={(_options, _name, id) => pick(id)} />
      {#if book.sizing && checked}
        <SizePicker
          sizing={book.sizing}
          size={book.sizing.all.find(({ id }) => id === usual.size) ?? book.sizing.of(checked)}
          onchange={({ id }) => choose({ size: id })}
        />
      {/if}
      <Choice
        label={m.match_length()}
        options={game.lengths.map((value) => ({ value, label: game.lengthName(value) }))}
        value={usual.length}
        onchange={(length) => choose({ length })}
      />
      <Choice
        label={m.bot_level()}
        options={BOT_LEVELS.map((value) => ({ value: value as string, label: levelName(value) }))}
        value={usual.level}
        onchange={(level) => choose({ level })}
      />
      {#snippet footer()}
        <a class="link" href="#/house/{game.id}">{m.house_rules()}</a>
        <button class="btn go grow" onclick={onclose}>{m.room_done()}</button>
      {/snippet}
    </Sheet>
  {/snippet}
</Loaded>
