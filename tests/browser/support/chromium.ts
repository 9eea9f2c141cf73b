import { findChromium } from '../../../scripts/find-program.js';

export const LAUNCH_OPTIONS = {
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--allow-loopback-in-peer-connection',
    // game.test is a plain-HTTP origin on loopback. No other name resolves, so no test can leave the machine.
    '--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
};
