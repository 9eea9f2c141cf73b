import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inOwnFrame } from './frames';

let log: string[];
const change = (name: string) => () => void log.push(name);

beforeEach(() => {
  log = [];
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw: () => void) =>
    setTimeout(() => {
      log.push('frame');
      draw();
    }, 16),
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('no two changes share a frame, and one asked for twice keeps its place', () => {
  const hand = change('hand');
  for (const one of [hand, change('points'), hand]) inOwnFrame(one);
  vi.runAllTimers();
  expect(log).toEqual(['frame', 'hand', 'frame', 'points']);
});

test('a change may ask for another', () => {
  inOwnFrame(() => inOwnFrame(change('second')));
  vi.runAllTimers();
  expect(log).toEqual(['frame', 'frame', 'second']);
});

test('a change that fails does not hold up the rest', () => {
  inOwnFrame(() => {
    throw new Error('broken');
  });
  inOwnFrame(change('next'));
  expect(() => vi.runAllTimers()).toThrow('broken');
  vi.runAllTimers();
  expect(log).toEqual(['frame', 'frame', 'next']);
});
