import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { freePort } from '../../support/serve';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** WebKitGTK's MiniBrowser on a virtual screen, by WebDriver. Playwright can drive only a WebKit of its own build. */
export async function startWebKit(home: string) {
  const port = await freePort();
  // Its sandbox needs a user namespace, which a container may not have.
  const env = { ...process.env, HOME: home, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' };
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    env,
    stdio: 'ignore',
    detached: true,
  });
  const ask = async (path: string, body?: object) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => ask('/status')).toPass({ timeout: 30_000 });
  const { sessionId } = await ask('/session', { capabilities: {} });
  const session = (path: string, body?: object) => ask(`/session/${sessionId}${path}`, body);
  await session('/timeouts', { implicit: 30_000 });
  const find = async (xpath: string) =>
    `/element/${(await session('/element', { using: 'xpath', value: xpath }))[ELEMENT]}`;

  return {
    goto: (url: string) => session('/url', { url }),
    evaluate: (expression: string) => session('/execute/sync', { script: `return ${expression}`, args: [] }),
    /** Waits for the control that has this text. */
    tap: (text: string) =>
      expect(async () =>
        session(`${await find(`//button[contains(., '${text}') or @aria-label='${text}']`)}/click`, {}),
      ).toPass(),
    screenshot: async () => Buffer.from(await session('/screenshot'), 'base64'),
    stop: () => process.kill(-driver.pid!),
  };
}
