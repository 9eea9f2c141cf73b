import { spareCodeAddress } from '$lib/net/address';
import type { Cancel } from '$lib/net/clock';
import type { LinkMesh, MeshServices } from '$lib/net/link/link-mesh';
import { Registration } from '$lib/net/routes/registration';
import { brokerTokenOf } from './keys';

/** The members next in line after the member in charge, who each hold one. */
export const SPARE_ADDRESSES = [1, 2, 3];
/** While the room is still finding itself, two members may think that they stand in the same place. */
const STEADY_FOR = 2000;

/** Another way into the room, for a newcomer who has no path to the holder of its code. */
export class SpareAddress {
  private door: number | null = null;
  private release: Cancel | null = null;

  constructor(
    private readonly services: MeshServices,
    private readonly mesh: LinkMesh,
    private readonly room: { code: string; token: string },
  ) {}

  /** `place` counts from 0, the member in charge's. */
  standAt(place: number): void {
    const door = SPARE_ADDRESSES.includes(place) && this.mesh.stateAt('broker') === 'registered' ? place : null;
    if (door === this.door) return;
    this.close();
    this.door = door;
    if (door !== null) this.release = this.services.clock.after(STEADY_FOR, () => this.register(door));
  }

  close(): void {
    this.release?.();
    this.door = this.release = null;
  }

  private register(door: number): void {
    const name = { address: spareCodeAddress(this.room.code, door), token: brokerTokenOf(this.room.token) };
    const registration = new Registration(this.services, this.services.transport, name, {
      incoming: (connection) => this.mesh.answer(connection, 'called'),
      changed() {},
    });
    this.release = () => registration.close();
  }
}
