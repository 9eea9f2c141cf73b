<script lang="ts">
  import { avatarOf } from '../app/players';

  /** Without a size it follows --avatar. */
  let { id, size }: { id: string; size?: number } = $props();
  const avatar = $derived(avatarOf(id));
</script>

<span class="avatar" style:--avatar={size && `${size}px`} style:background={avatar.colour}>
  <img src={avatar.picture} alt="" draggable="false" />
</span>

<style>
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar);
    height: var(--avatar);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--ink-0);
  }
  img {
    width: 70%;
    height: 70%;
  }
</style>
