import { existsSync } from 'node:fs';
import { compile } from '@inlang/paraglide-js';
import { chooseKoreanParticles } from './korean-particles.js';

const outdir = './src/lib/paraglide';

await compile({
  project: './project.inlang',
  outdir,
  strategy: ['baseLocale'],
  outputStructure: 'message-modules',
  emitReadme: false,
});

// Paraglide succeeds with no messages at all when its plugin fails to load.
if (!existsSync(`${outdir}/messages/problem_malformed.js`)) throw new Error('No messages were compiled.');

chooseKoreanParticles(`${outdir}/messages`);
