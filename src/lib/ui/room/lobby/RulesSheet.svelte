<script lang="ts">
  import { BOT_LEVELS } from '$lib/bots/bot';
  import { m } from '$lib/paraglide/messages';
  import type { Plan, Terms } from '$lib/room/protocol';
  import { levelName } from '../../app/players';
  import Choice from '../../kit/Choice.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { LiveRoom } from '../live-room.svelte';
  import TermsEditor from './TermsEditor.svelte';

  let { live, plan, onclose }: { live: LiveRoom; plan: Plan; onclose: () => void } = $props();

  const { terms } = $derived(plan);
  const change = (part: Partial<Plan>): void => live.does?.changePlan(part);

  /** A size picked by hand stays, whoever comes. */
  function changeTerms(next: Terms): void {
    const isSameRules = (next.chosenOptions ?? next.options) === (terms.chosenOptions ?? terms.options);
    const isResized = isSameRules && next.botLevels.length !== terms.botLevels.length;
    change({ terms: next, fitsPeople: plan.fitsPeople && !isResized });
  }
</script>

<Sheet title={m.room_settings()} {onclose}>
  {#if !live.isInCharge}<p class="muted">{m.room_set_by({ name: live.nameOf(live.open?.inCharge ?? null) })}</p>{/if}
  <fieldset class="col" disabled={!live.isInCharge}>
    <TermsEditor game={live.games[0]} {terms} onchange={changeTerms} />
    <Choice
      label={m.bot_level()}
      options={BOT_LEVELS.map((value) => ({ value: value as string, label: levelName(value) }))}
      value={new Set(terms.botLevels).size === 1 ? terms.botLevels[0] : ''}
      onchange={(level) => change({ terms: { ...terms, botLevels: terms.botLevels.map(() => level) } })}
    />
    <div class="list">
      <Switch
        label={m.room_rotate()}
        note={m.room_rotate_note()}
        checked={plan.rotates}
        onchange={(rotates) => change({ rotates })}
      />
      <Switch
        label={m.room_lock()}
        note={m.room_lock_note()}
        checked={plan.locked}
        onchange={(locked) => change({ locked })}
      />
      {#if live.isInCharge && plan.removed.length > 0}
        <button class="item" onclick={() => change({ removed: [] })}>
          {m.room_allow_removed({ count: plan.removed.length })}
        </button>
      {/if}
    </div>
  </fieldset>
</Sheet>

<style>
  .col {
    gap: var(--s3);
  }
</style>
