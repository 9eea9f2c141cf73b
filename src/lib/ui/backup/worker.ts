import { expose } from 'comlink';
import { analyst } from '$lib/analysis/analyst';
import { exportBackup, type ExportRequest } from '$lib/storage/backup/export';
import { importBackup, type ImportRequest } from '$lib/storage/backup/import';
import { Database } from '$lib/storage/database';
import type { Progress } from '$lib/storage/history';

// A failure reaches the page as a rejection.
const database = new Database(() => {});

const jobs = {
  export: (request: ExportRequest, onProgress: Progress) => exportBackup(database, request, onProgress),
  import: (request: ImportRequest, onProgress: Progress) => importBackup(database, analyst, request, onProgress),
};

export type Jobs = typeof jobs;

expose(jobs);
