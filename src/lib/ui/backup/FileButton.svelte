<script lang="ts">
  import Icon from '../kit/Icon.svelte';
  import type { IconName } from '../kit/icons';

  /** `kind` is the classes that give it its look. */
  let { kind, icon, label, onfile }: { kind: string; icon: IconName; label: string; onfile: (file: File) => void } =
    $props();

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // The same file may be picked again.
    input.value = '';
    if (file) onfile(file);
  }
</script>

<label class={['file', kind]}>
  <Icon name={icon} size={kind === 'item' ? 22 : 18} />{label}
  <input type="file" onchange={(event) => take(event.currentTarget)} />
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 3px solid #fff;
    outline-offset: 2px;
  }
  input {
    font-size: 0;
  }
</style>
