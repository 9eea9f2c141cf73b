import { proxy, wrap, type Remote } from 'comlink';
import type { Problem } from '$lib/games/problem';
import { MAX_BACKUP_BYTES } from '$lib/storage/backup/format';
import type { ImportReport, ImportRequest } from '$lib/storage/backup/import';
import { errorName } from '$lib/storage/database';
import type { Progress } from '$lib/storage/history';
import { profile } from '../app/profile.svelte';
import { alreadyReported, shelves } from '../app/store.svelte';
import { library } from '../history/library.svelte';
import { fileName, saveFile } from './files';
import type { Jobs } from './worker';

export type Outcome =
  | { kind: 'exported'; hands: number; tooLarge: boolean }
  | { kind: 'imported'; report: ImportReport }
  | { kind: 'refused'; problem: Problem; importRest?: () => Promise<void> };

/** Export and import, one at a time, in a worker so that the page stays responsive. They go on if History is left. */
class Backups {
  running: { job: keyof Jobs; share: number } | null = $state.raw(null);
  outcome: Outcome | null = $state.raw(null);

  export(): Promise<void> {
    const request = { profileId: profile.id, now: Date.now(), unwritten: shelves.hands.unwritten };
    return this.#run('export', async (jobs, onProgress) => {
      const { file, hands } = await jobs.export(request, onProgress);
      saveFile(file, fileName('backup', request.now, 'json'));
      profile.set('remindedAt', request.now);
      return { kind: 'exported', hands, tooLarge: file.size > MAX_BACKUP_BYTES };
    });
  }

  import(file: File, manner: Pick<ImportRequest, 'pastDamage' | 'groupOnly'> = {}): Promise<void> {
    const [profileId, address] = [profile.id, location.hash];
    return this.#run('import', async (jobs, onProgress) => {
      const imported = await jobs.import({ file, profileId, ...manner }, onProgress);
      if (!imported.ok) {
        const { problem } = imported;
        const importRest = (): Promise<void> => this.import(file, { ...manner, pastDamage: true });
        return { kind: 'refused', problem, ...(problem.key === 'problem_backup_damaged' && { importRest }) };
      }
      // A player who has gone elsewhere meanwhile may be using the profile that was blank.
      const hasStayed = location.hash === address;
      await profile.load(hasStayed ? imported.value.profileId : profile.id);
      if (hasStayed && profile.id !== profileId) await shelves.profiles.remove(profileId).catch(alreadyReported);
      library.changed();
      return { kind: 'imported', report: imported.value };
    });
  }

  async #run(job: keyof Jobs, work: (jobs: Remote<Jobs>, onProgress: Progress) => Promise<Outcome>): Promise<void> {
    if (this.running) return;
    this.outcome = null;
    this.running = { job, share: 0 };
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const died = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    const onProgress = proxy((done: number, total: number) => {
      if (this.running) this.running = { job, share: done / Math.max(total, 1) };
    });
    try {
      this.outcome = await Promise.race([work(wrap<Jobs>(worker), onProgress), died]);
    } catch (error) {
      const key = errorName(error) === 'QuotaExceededError' ? 'problem_backup_full' : 'problem_backup_failed';
      this.outcome = { kind: 'refused', problem: { key } };
    } finally {
      worker.terminate();
      this.running = null;
    }
  }
}

export const backups = new Backups();
