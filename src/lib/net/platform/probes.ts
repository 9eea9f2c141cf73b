import type { IceServer } from '../ice';

const ANSWER_WITHIN = 8000;
const UNAUTHORISED = 401;
/** Codes from here up are the browser's own, for a server that it could not reach. */
const UNREACHED = 700;

/**
 * - `refused`: a TURN server took the password for wrong or expired.
 * - `noRelay`: it let us in, but carried nothing.
 * - `noCall`: a broker or a relay let us in, but a call through it did not connect.
 * - `asleep`: a proxy answers for the server.
 */
export type Verdict = 'works' | 'silent' | 'refused' | 'noRelay' | 'noCall' | 'asleep';

/** Runs a trial on connections that are closed when it ends, however it ends. */
async function trial(
  configuration: RTCConfiguration,
  run: (open: () => RTCPeerConnection, end: (verdict: Verdict) => void) => Promise<void>,
  atDeadline: () => Verdict,
): Promise<Verdict> {
  const connections: RTCPeerConnection[] = [];
  const open = (): RTCPeerConnection => connections[connections.push(new RTCPeerConnection(configuration)) - 1];
  let deadline: ReturnType<typeof setTimeout> | undefined;
  const verdict = await new Promise<Verdict>((end) => {
    deadline = setTimeout(() => end(atDeadline()), ANSWER_WITHIN);
    run(open, end).catch(() => end('silent'));
  });
  clearTimeout(deadline);
  for (const connection of connections) connection.close();
  return verdict;
}

/** Asks the server for this device's outside address. */
export function probeStun(server: IceServer): Promise<Verdict> {
  return trial(
    { iceServers: [server] },
    async (open, end) => {
      const connection = open();
      // An answer that repeats one of the device's own addresses is dropped, and then only the lack of an error shows it.
      let mayHaveAnswered = 'onicecandidateerror' in connection;
      let hasOwnAddress = false;
      connection.onicecandidateerror = () => (mayHaveAnswered = false);
      connection.onicecandidate = ({ candidate }) => {
        if (!candidate) end(mayHaveAnswered && hasOwnAddress ? 'works' : 'silent');
        else if (candidate.type === 'srflx') end('works');
        else hasOwnAddress ||= !candidate.address?.endsWith('.local');
      };
      connection.createDataChannel('');
      await connection.setLocalDescription();
    },
    () => 'silent',
  );
}

/** Links this device to itself through the server, and sends a word across. */
export function probeTurn(server: IceServer): Promise<Verdict> {
  let soFar: Verdict = 'silent';
  return trial(
    { iceServers: [server], iceTransportPolicy: 'relay' },
    async (open, end) => {
      const [near, far] = [open(), open()];
      const [sender, receiver] = [near, far].map((side) => side.createDataChannel('', { negotiated: true, id: 0 }));
      sender.onopen = () => sender.send('test');
      receiver.onmessage = () => end('works');
      let hasRelay = false;
      near.onicecandidateerror = ({ errorCode }) => {
        if (!hasRelay && errorCode < UNREACHED) soFar = errorCode === UNAUTHORISED ? 'refused' : 'noRelay';
      };
      near.onicecandidate = ({ candidate }) => {
        if (!candidate?.candidate) return void (hasRelay || end(soFar));
        hasRelay = true;
        soFar = 'noRelay';
        far.addIceCandidate(candidate).catch(() => {});
      };
      far.onicecandidate = ({ candidate }) => void (candidate && near.addIceCandidate(candidate).catch(() => {}));
      // Each side is handed the other's description before any of its candidates can come.
      const offer = await near.createOffer();
      await far.setRemoteDescription(offer);
      const answer = await far.createAnswer();
      await near.setLocalDescription(offer);
      await near.setRemoteDescription(answer);
      await far.setLocalDescription(answer);
    },
    () => soFar,
  );
}
