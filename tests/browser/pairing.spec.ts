import { expect } from '@playwright/test';
import { expectAccessible } from './support/access';
import { button } from './support/app';
import { offerPairing, pair, pairCode, pasteCode } from './support/pairing';
import { createRoom, members, test, typeCode } from './support/room';

test('two phones pair by pasted codes, and each bad code is named', async ({ club }) => {
  const [ann, bo] = [await club.phone(), await club.phone()];
  await createRoom(ann);
  const { offer, answer } = await pair(ann, bo);
  for (const page of [ann, bo]) await expect(members(page)).toHaveCount(2);

  const fresh = await offerPairing(ann);
  for (const [code, words] of [
    ['hello', 'not a pairing code'],
    [answer.slice(0, -9), 'damaged or cut short'],
    [answer, 'has been used'],
    [fresh, 'this phone’s own code'],
  ]) {
    await pasteCode(ann, code);
    await expect(ann.getByRole('dialog').getByRole('alert')).toContainText(words);
  }
  await expect(ann.getByTestId('camera-trouble')).toContainText('paste');
  await expectAccessible(ann);

  await button(bo, 'Back').click();
  await button(bo, 'Leave room').click();
  await bo.route('**/network.json', (route) => route.abort());
  await typeCode(bo, '00000000');
  await bo.getByRole('link', { name: 'Join without internet' }).click();
  await pasteCode(bo, offer);
  await expect(bo.getByRole('alert')).toContainText('has been used');
  await pasteCode(bo, fresh.toLowerCase().replace(/.{20}/g, '$& '));
  await pasteCode(ann, await pairCode(bo));
  for (const page of [ann, bo]) await expect(members(page)).toHaveCount(2);
});
