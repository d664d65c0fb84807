import { set, vector } from './vector';
import { overlaps, type Bounds, type Solid, type World } from './world';

/**
 * The solids around a moving player, in the world's order. A player moves a few units a tick, so the
 * list is gathered with a margin and reused until a sweep leaves it. Each neighbourhood gathers from
 * a wider one, and only the widest ever reads the whole world.
 */
export class Neighbourhood implements Bounds {
  readonly min = vector(Infinity, Infinity, Infinity);
  readonly max = vector(-Infinity, -Infinity, -Infinity);
  /** Only the first `count` are current; the array keeps its size so as not to be reallocated. */
  readonly solids: Solid[] = [];
  count = 0;

  private constructor(
    private readonly world: World,
    private readonly margin: number,
    private readonly wider: Neighbourhood | undefined,
  ) {}

  static in(world: World): Neighbourhood {
    const region = new Neighbourhood(world, 4096, undefined);
    return new Neighbourhood(world, 48, new Neighbourhood(world, 512, region));
  }

  /** Makes sure that the list has every solid that overlaps `area`. */
  cover(area: Bounds): void {
    const { min, max } = this;
    const isCovered =
      area.min[0] >= min[0] &&
      area.min[1] >= min[1] &&
      area.min[2] >= min[2] &&
      area.max[0] <= max[0] &&
      area.max[1] <= max[1] &&
      area.max[2] <= max[2];
    if (!isCovered) this.gather(area);
  }

  private gather({ min, max }: Bounds): void {
    const { margin, wider } = this;
    set(this.min, min[0] - margin, min[1] - margin, min[2] - margin);
    set(this.max, max[0] + margin, max[1] + margin, max[2] + margin);
    wider?.cover(this);
    const candidates = wider?.solids ?? this.world;
    const candidateCount = wider?.count ?? this.world.length;
    this.count = 0;
    for (let index = 0; index < candidateCount; index++) {
      const solid = candidates[index]!;
      if (overlaps(solid, this)) this.solids[this.count++] = solid;
    }
  }
}
