import { writeFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button } from './app';

const [WIDTH, HEIGHT] = [640, 480];

export const pairCode = (page: Page) => page.getByTestId('pair-code').innerText();
export const pasteCode = (page: Page, code: string) => page.getByRole('textbox', { name: 'Pairing code' }).fill(code);

/** Gives the code that the member shows. At a table the way to it is in the menu. */
export async function offerPairing(member: Page) {
  if (await member.getByTestId('table').isVisible()) await button(member, 'Menu').click();
  await button(member, 'Add a phone without internet').click();
  return pairCode(member);
}

/** From the newcomer's home screen, by pasting both codes. Gives them. */
export async function swapCodes(member: Page, newcomer: Page) {
  const offer = await offerPairing(member);
  await button(newcomer, 'Join without internet').click();
  await pasteCode(newcomer, offer);
  const answer = await pairCode(newcomer);
  await pasteCode(member, answer);
  return { offer, answer };
}

export async function pair(member: Page, newcomer: Page) {
  const codes = await swapCodes(member, newcomer);
  await expect(member.getByRole('dialog')).toBeHidden();
  await expect(newcomer).toHaveURL(/#\/room\//);
  return codes;
}

/** Writes a video for Chromium's fake camera: the page's screen, held at a slant. */
export async function film(page: Page, file: string) {
  const picture = [...(await page.screenshot())];
  const luma = await page.evaluate(
    async ([bytes, width, height]) => {
      const screen = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(width, height).getContext('2d')!;
      context.filter = 'blur(0.6px) contrast(0.7)';
      context.setTransform(0.95, 0.1, -0.12, 0.95, 190, -40);
      context.drawImage(screen, 0, 0);
      return [...context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1)];
    },
    [picture, WIDTH, HEIGHT] as const,
  );
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
  writeFileSync(file, Buffer.concat([header, Buffer.from(luma), Buffer.alloc((WIDTH * HEIGHT) / 2, 128)]));
}
