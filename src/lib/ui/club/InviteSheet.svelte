<script lang="ts">
  import { untrack } from 'svelte';
  import { makeClubFile } from '$lib/club/file';
  import { MOST_CLUB_NAME_LENGTH } from '$lib/club/lines';
  import { m } from '$lib/paraglide/messages';
  import { tidy } from '$lib/room/text';
  import { copyText } from '../app/copy';
  import { fileName, offerToShare, shareFile } from '../backup/files';
  import Icon from '../kit/Icon.svelte';
  import QrCode from '../kit/QrCode.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import AddFile from './AddFile.svelte';
  import { invitationLink } from './addresses';
  import type { Club } from './club';
  import { ledgers } from './ledgers.svelte';

  let { club, onclose }: { club: Club; onclose: () => void } = $props();
  let isCopied = $state(false);
  const { id, card } = $derived(club);
  const link = $derived(
    card.key && invitationLink({ id, key: card.key, name: tidy(club.name, MOST_CLUB_NAME_LENGTH) }),
  );

  // Whoever scans the code must find the club as it is now.
  untrack(() => card.isGuessed && void ledgers.share(id, card.key));

  async function shareLink(url: string): Promise<void> {
    if (!(await offerToShare({ text: m.club_invite_text({ name: club.name }), url }))) isCopied = await copyText(url);
  }

  async function sendLedger(): Promise<void> {
    const pages = await ledgers.attempt((clubs) => clubs.read(id, (book) => book.pages()));
    const lines = pages?.flatMap((page) => page.lines.map(({ line }) => line));
    if (lines) await shareFile(makeClubFile(id, card.key, lines), fileName('club', Date.now(), 'json'));
  }
</script>

<Sheet title={m.club_invite()} {onclose}>
  {#if link}
    <p>{m.club_invite_note()}</p>
    <div class="qr"><QrCode text={link} label={m.club_link()} /></div>
    <input
      class="field"
      readonly
      value={link}
      aria-label={m.club_link()}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button class="btn go" onclick={() => shareLink(link)}>
      <Icon name={isCopied ? 'check' : 'share'} size={18} />{isCopied ? m.replay_link_copied() : m.replay_share_link()}
    </button>
  {:else}
    <p>{m.club_no_key()}</p>
    <button class="btn" onclick={() => ledgers.share(id, null)}>{m.club_new_key()}</button>
  {/if}
  <div class="list">
    <button class="item" onclick={sendLedger}>
      <Icon name="share" /><span>{m.club_send_file()}<small>{m.club_send_file_note()}</small></span>
    </button>
    <AddFile kind="item" />
  </div>
</Sheet>

<style>
  .qr {
    width: min(180px, 26dvh);
    margin-inline: auto;
  }
</style>
