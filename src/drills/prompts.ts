import { Aim } from '../coach/aim';
import { LEFT, RIGHT, sideName, type Side } from '../coach/technique';
import { angleToDegrees } from '../pmove/command';
import { angleKeeping } from '../theory/gain';
import { groundSpeedLimit } from '../theory/ground';
import type { Attempt } from './attempt';
import type { Hand } from './pilot/pilot';

/** About a reaction time: told this long before the landing, a player presses just before it. */
const JUMP_WARNING_MS = 300;
const LINGERING_JUMP_MS = 200;
/** A prompt calls the aim too wide only once it costs half the gain. */
const WIDE_SHARE = 0.5;
/** A run-up within this share of the ground's limit is as good as done. */
const RUN_UP_SHARE = 0.92;

/** What to do right now, about the hands that are the player's. Actions in braces stand for keys. */
export function promptFor(attempt: Attempt, msToLanding: number): string {
  const { run, drill, assistant } = attempt;
  const isPlayers = (hand: Hand): boolean => !drill.assists?.includes(hand);
  if (run.coach.hops.length === 0 && !assistant) return runUpPrompt(attempt);

  const { forward, right } = run.mover.tick.command;
  const heldSide = right < 0 ? LEFT : RIGHT;
  const wantedSide = drill.assists?.includes('mouse') ? assistant!.side : sideToPush(attempt);
  const keys = `{forward} + {${sideName(wantedSide)}}`;
  const jump = isPlayers('jump') ? jumpPrompt(attempt, msToLanding) : undefined;
  if (jump) return jump;
  if (isPlayers('keys') && (forward <= 0 || right === 0 || heldSide !== wantedSide)) {
    return `Hold ${keys}`;
  }
  if (isPlayers('mouse')) return mousePrompt(attempt, heldSide);
  if (isPlayers('keys')) return `Keep holding ${keys}`;
  return isPlayers('jump') ? 'Wait for the floor' : `${keys}, turning ${sideName(heldSide)}`;
}

/** Sides swap with each hop. */
function sideToPush({ run }: Attempt): Side {
  const { hops, trace } = run.coach;
  const previousSide =
    trace.side[(hops.at(-1)?.takeOff ?? 0) - Math.round(JUMP_WARNING_MS / run.rules.msec)];
  return hops.length > 1 && previousSide === LEFT ? RIGHT : LEFT;
}

function runUpPrompt({ run }: Attempt): string {
  const { forward, right } = run.mover.tick.command;
  if (forward <= 0 || right === 0) return 'Hold {forward} + {left}';
  if (run.speed >= RUN_UP_SHARE * groundSpeedLimit(run.rules)) return 'Jump: {jump}';
  return `Swing ${right < 0 ? 'left' : 'right'} along the band, then {jump}`;
}

function jumpPrompt({ run }: Attempt, msToLanding: number): string | undefined {
  const { jumpHeld, onGround } = run.player;
  if (!jumpHeld) return msToLanding <= JUMP_WARNING_MS ? 'Jump: {jump}' : undefined;
  const heldMs = run.coach.hops.at(-1)?.heldMs ?? 0;
  return onGround || heldMs > LINGERING_JUMP_MS ? 'Let go of {jump}' : undefined;
}

function mousePrompt({ run }: Attempt, side: Side): string {
  const { command, surface } = run.mover.tick;
  const yaw = angleToDegrees(command.yaw);
  const aim = new Aim(run.rules).update(run.player.velocity, surface, command, yaw);
  const angle = side * aim.pushAngle(yaw);
  if (angle < aim.optimal) return `Turn further ${sideName(side)}`;
  return angle > angleKeeping(WIDE_SHARE, aim.speed, aim.push)
    ? 'Too far: ease back'
    : `Good: keep turning ${sideName(side)}`;
}
