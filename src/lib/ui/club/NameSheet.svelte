<script lang="ts">
  import { untrack } from 'svelte';
  import { tidy } from '$lib/room/text';
  import Sheet from '../kit/Sheet.svelte';
  import Failure from './Failure.svelte';

  interface Props {
    title: string;
    label: string;
    action: string;
    longest: number;
    name?: string;
    /** Closes the sheet unless it gives undefined. */
    onsave: (name: string) => Promise<unknown>;
    onclose: () => void;
  }
  let { title, label, action, longest, name = '', onsave, onclose }: Props = $props();
  let typed = $state(untrack(() => name));
  let isSaving = false;
  const clean = $derived(tidy(typed, longest));

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    if ((await onsave(clean)) !== undefined) onclose();
    isSaving = false;
  }
</script>

<Sheet {title} {onclose}>
  <form class="col" onsubmit={save}>
    <!-- svelte-ignore a11y_autofocus -->
    <input class="field" aria-label={label} placeholder={label} maxlength={longest} bind:value={typed} autofocus />
    <Failure />
    <button class="btn go" disabled={clean === ''}>{action}</button>
  </form>
</Sheet>
