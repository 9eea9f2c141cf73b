export const INVARIANTS = {
  history: '1. Everything shown in a match lies on one history, and no view goes backwards',
  aim: '2. A move is applied at most once, where it was aimed',
  oneHost: '3. Each epoch has at most one host',
  secrecy: '4. Guests get only their own views, and no share while the others hear the host',
  stability: "5. One guest's bad link never unseats the host",
  recovery: '6. When a majority of voters hear each other promptly, play resumes within 30 s',
  stream: '7. A stream delivers once, in order, within its bound',
  room: '8. A healed room has one coordinator, and its code answers',
  takeover: 'On a sound network, a dead host is replaced within 10 s',
  ending: 'Play ends once the faults stop',
  noError: 'The code throws no error',
} as const;
