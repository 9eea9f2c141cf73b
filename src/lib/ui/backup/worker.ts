import { expose } from 'comlink';
import { analyst } from '$lib/analysis/analyst';
import { exportBackup, type ExportRequest } from '$lib/storage/backup/export';
import { importBackup, type ImportRequest } from '$lib/storage/backup/import';
import { Cancelled, Database } from '$lib/storage/database';
import type { Progress } from '$lib/storage/history';

// A failure reaches the page as a rejection.
const database = new Database(() => {});
let isCancelled = false;

// The job stops itself. Were the worker ended from outside, the page could not know whether an import had been stored.
const unlessCancelled =
  (onProgress: Progress): Progress =>
  (done, total) => {
    if (isCancelled) throw new Cancelled();
    onProgress(done, total);
  };

const jobs = {
  export: (request: ExportRequest, onProgress: Progress) =>
    exportBackup(database, request, unlessCancelled(onProgress)),
  import: (request: ImportRequest, onProgress: Progress) =>
    importBackup(database, analyst, request, unlessCancelled(onProgress)),
  cancel: () => void (isCancelled = true),
};

export type Jobs = typeof jobs;

expose(jobs);
