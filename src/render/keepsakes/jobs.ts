import type { Art } from '../../engine/contract/scene.js';
import type { Face } from '../jobs.js';

/** Hundredths of the region's map, from its top left. */
export type Spot = readonly [x: number, y: number];

export interface RegionPlace {
  readonly name: string;
  readonly at: Spot;
  readonly art?: Art | undefined;
  readonly is: 'open' | 'known' | 'won' | 'lost' | 'played' | 'taken';
  /** The places that lead to it, by their index. With none, the way is from the haven. */
  readonly from: readonly number[];
  readonly isFinale?: boolean;
}

export interface Offer {
  /** An index of `places`. Without one, it is the haven that is attacked. */
  readonly place?: number | undefined;
  readonly name: string;
  readonly reward?: string | undefined;
  readonly warning?: string | undefined;
  readonly letter?: string | undefined;
}

export interface RegionJob {
  readonly kind: 'region';
  readonly title: string;
  readonly gauges: readonly string[];
  /** What the countryside is made from. */
  readonly seed: string;
  readonly haven: { readonly name: string; readonly at: Spot };
  /** In the order in which they came to light, so that an earlier one keeps its place. */
  readonly places: readonly RegionPlace[];
  readonly offers: readonly Offer[];
  /** `marks` are the attacks still to come, and `end` is what the last notch brings. */
  readonly threat?: {
    readonly value: number;
    readonly most: number;
    readonly marks: readonly number[];
    readonly end?: string;
  };
}

export interface Dweller {
  readonly name: string;
  readonly face: Face;
  readonly isResident: boolean;
  /** The word of a badge. */
  readonly state?: 'wounded' | 'bitten' | undefined;
}

export interface HavenJob {
  readonly kind: 'haven';
  readonly title: string;
  readonly gauges: readonly string[];
  readonly facilities: readonly {
    readonly name: string;
    readonly art: Art;
    readonly about: string;
    readonly cost: number;
    readonly is: 'built' | 'affordable' | 'dear';
  }[];
  readonly people: readonly Dweller[];
}

export interface MemorialJob {
  readonly kind: 'memorial';
  readonly title: string;
  readonly fallen: readonly {
    readonly name: string;
    readonly face: Face;
    readonly isTurned: boolean;
    readonly lines: readonly string[];
    readonly letter?: string | undefined;
  }[];
}

export type CampaignJob = RegionJob | HavenJob | MemorialJob;
