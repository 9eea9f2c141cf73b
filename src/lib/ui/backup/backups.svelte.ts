import { proxy, wrap, type Remote } from 'comlink';
import type { Problem } from '$lib/core/problem';
import type { ExportRequest } from '$lib/storage/backup/export';
import { MAX_BACKUP_BYTES } from '$lib/storage/backup/format';
import type { ImportReport, ImportRequest } from '$lib/storage/backup/import';
import type { WhoseQuestion } from '$lib/storage/backup/people';
import { errorName } from '$lib/storage/database';
import type { Progress } from '$lib/storage/history';
import { listProfiles } from '$lib/storage/profiles';
import { editProfile, profile } from '../app/profile.svelte';
import { alreadyReported, database, rereadStore, shelves, unwrittenValues } from '../app/store.svelte';
import { library } from '../history/library.svelte';
import { fileName, saveFile } from './files';
import type { Jobs } from './worker';

export type Outcome =
  | { kind: 'exported'; hands: number; tooLarge: boolean; forMoving: boolean }
  | { kind: 'unsent'; send: () => Promise<void> }
  | { kind: 'unsure' }
  | { kind: 'asking'; question: WhoseQuestion; answer: (owner: string | null) => Promise<void> }
  | { kind: 'imported'; report: ImportReport }
  | { kind: 'cancelled' }
  | { kind: 'refused'; problem: Problem; importRest?: () => Promise<void> };

export type ExportChoice = Pick<ExportRequest, 'profileId' | 'everyone' | 'forMoving'>;
type Job = 'export' | 'import';

/** Export and import, one at a time, in a worker so that the page stays responsive. They go on if History is left. */
class Backups {
  running: { job: Job; share: number; cancel: () => void } | null = $state.raw(null);
  outcome: Outcome | null = $state.raw(null);

  constructor() {
    profile.onSwitch(() => (this.outcome = null));
  }

  export(choice: ExportChoice): Promise<void> {
    const now = Date.now();
    return this.#run('export', async (jobs, onProgress) => {
      const { file, hands } = await jobs.export({ ...choice, now, unwritten: await unwrittenValues() }, onProgress);
      const forMoving = choice.forMoving ?? false;
      const deliver = async (): Promise<Outcome> => {
        const delivery = await saveFile(file, fileName(forMoving ? 'private-move' : 'backup', now, 'json'));
        if (delivery === 'unsure') return { kind: 'unsure' };
        if (delivery === 'unsent') return { kind: 'unsent', send };
        void noteBackup(choice, now);
        return { kind: 'exported', hands, tooLarge: file.size > MAX_BACKUP_BYTES, forMoving };
      };
      const send = async (): Promise<void> => {
        this.outcome = null;
        this.outcome = await deliver();
      };
      return deliver();
    });
  }

  import(file: File, manner: Pick<ImportRequest, 'pastDamage' | 'groupOnly' | 'owner'> = {}): Promise<void> {
    const [profileId, address] = [profile.id, location.hash];
    return this.#run('import', async (jobs, onProgress) => {
      await database.retryWrites();
      const imported = await jobs.import({ file, profileId, ...manner }, onProgress);
      if (!imported.ok) {
        const { problem } = imported;
        const importRest = (): Promise<void> => this.import(file, { ...manner, pastDamage: true });
        return { kind: 'refused', problem, ...(problem.key === 'problem_backup_damaged' && { importRest }) };
      }
      if ('candidates' in imported.value)
        return { kind: 'asking', question: imported.value, answer: (owner) => this.import(file, { ...manner, owner }) };
      // A player who has gone elsewhere meanwhile may be using the profile that was blank.
      const hasStayed = location.hash === address;
      await profile.load(hasStayed ? imported.value.profileId : profile.id);
      if (hasStayed && profile.id !== profileId) await library.history.removeProfile(profileId).catch(alreadyReported);
      rereadStore();
      return { kind: 'imported', report: imported.value };
    });
  }

  async #run(job: Job, work: (jobs: Remote<Jobs>, onProgress: Progress) => Promise<Outcome>): Promise<void> {
    if (this.running) return;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const jobs = wrap<Jobs>(worker);
    const died = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    let isCancelled = false;
    const cancel = (): void => {
      isCancelled = true;
      void jobs.cancel();
    };
    this.outcome = null;
    this.running = { job, share: 0, cancel };
    const onProgress = proxy((done: number, total: number) => {
      if (this.running) this.running = { job, share: done / Math.max(total, 1), cancel };
    });
    try {
      this.outcome = await Promise.race([work(jobs, onProgress), died]);
    } catch (error) {
      const key = errorName(error) === 'QuotaExceededError' ? 'problem_backup_full' : 'problem_backup_failed';
      this.outcome = isCancelled ? { kind: 'cancelled' } : { kind: 'refused', problem: { key } };
    } finally {
      worker.terminate();
      this.running = null;
    }
  }
}

/** Rests the reminder of each profile that the file holds. */
async function noteBackup({ profileId, everyone }: ExportChoice, remindedAt: number): Promise<void> {
  for (const { id } of (await listProfiles(shelves.profiles).catch(alreadyReported)) ?? []) {
    if (!everyone && id !== profileId) continue;
    if (id === profile.id) profile.set('remindedAt', remindedAt);
    else await editProfile(id, (other) => ({ ...other, settings: { ...other.settings, remindedAt } }));
  }
}

export const backups = new Backups();
