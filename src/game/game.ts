import { computed, signal } from '@preact/signals-core';
import { Speakers } from '../audio/speakers';
import { coachingFor } from '../drills/attempt';
import { Run } from '../drills/run';
import { ruleSetId } from '../drills/rule-sets';
import { captureInput } from '../input/capture';
import type { Plan } from '../progress/plan';
import type { Display } from './display';
import { takeGrip, type Grip } from './grip';
import type { GameHost } from './host';
import { Practice } from './practice';
import { drillOf, Programme } from './programme';
import type { GameRequest } from './request';
import { Stage } from './stage';
import { subjectOf, type Subject } from './subject';
import { Theatre } from './theatre';

/** What covers the paused game. */
export type Sheet = 'review' | 'drills' | 'settings' | 'import';
export type Notice = 'lock-refused' | 'no-raw-input' | 'sound-blocked' | 'no-replay' | 'no-race';

/** Joins the parts, and moves between the menu, play and replays. */
export class Game {
  readonly stage: Stage;
  readonly programme: Programme;
  readonly practice: Practice;
  readonly theatre: Theatre;
  readonly grip = signal<Grip | undefined>(undefined);
  readonly sheet = signal<Sheet | undefined>(undefined);
  /** The run that the review is about. */
  readonly subject = signal<Subject | undefined>(undefined);
  readonly notices = signal<readonly Notice[]>([]);

  private readonly speakers = new Speakers((isBlocked) => this.notify('sound-blocked', isBlocked));
  private hasHadGrip = false;
  private isTakingGrip = false;

  constructor(
    readonly host: GameHost,
    readonly display: Display,
  ) {
    const { settings } = host;
    this.stage = new Stage(display, this.speakers);
    this.programme = new Programme(host);
    this.theatre = new Theatre(this.stage, this.speakers, settings);
    this.practice = new Practice(host, this.stage, (subject) => {
      if (subject.summary.outcome !== 'stopped') this.subject.value = subject;
      void this.programme.refreshPlan();
    });
    this.stage.onFrame = () => {
      if (this.grip.peek()) this.practice.afterFrame();
      else this.theatre.afterFrame();
    };

    this.programme.current.subscribe((choice) => {
      this.theatre.close();
      if (choice) this.practice.begin(choice);
    });
    settings.current.subscribe((current) => {
      this.practice.apply(current);
      this.speakers.coach?.apply(current);
    });
    computed(() => ruleSetId(settings.current.value)).subscribe(() => {
      const drill = this.programme.current.peek()?.drill;
      if (drill) this.programme.choose(drill.id);
      void this.programme.refreshPlan();
    });
    display.graphics.subscribe((graphics) => graphics !== 'ready' && this.pause());
    window.addEventListener('focus', () => this.practice.refreshBest());
    window.addEventListener('pagehide', () => this.saveNow());
    // A hidden page gets no frames, and may be discarded without another word.
    document.addEventListener('visibilitychange', () => {
      this.theatre.pause();
      this.practice.scorekeeper.flush();
    });
  }

  async open(request: GameRequest, plan?: Promise<Plan>): Promise<void> {
    const { programme } = this;
    this.pause();
    this.sheet.value = undefined;
    this.notify('no-replay', false);
    this.notify('no-race', false);
    if (request.kind === 'plan') return programme.followPlan(plan);
    if (request.kind === 'drill') return programme.pick(request.drill);

    const found = await this.host.history.fetchRun(request.runId).catch(() => undefined);
    if (request.kind === 'race' && found && programme.race(found)) return;
    programme.pick(found?.run.drill ?? '');
    if (!found?.replay) return this.notify('no-replay');
    if (request.kind === 'race') return this.notify('no-race');
    const drill = drillOf(found.run);
    const run = Run.of(
      found.replay,
      coachingFor(drill, this.host.settings.current.value.strictness),
    );
    this.subject.value = subjectOf(found.run, found.replay, drill, run);
    this.sheet.value = 'review';
  }

  /** Call from a click or a key press. */
  async play(): Promise<void> {
    if (this.grip.value || this.isTakingGrip || this.display.graphics.value !== 'ready') return;
    const { host } = this;
    const settings = host.settings.current.value;
    this.isTakingGrip = true;
    this.speakers.start(settings);
    try {
      this.hold(await takeGrip(host.pixelsPerUnit, settings.fullscreen));
    } catch (error) {
      this.speakers.stop();
      // The same error comes for a while after Esc, so only a first refusal is the page's doing.
      const isForbidden = !this.hasHadGrip && (error as DOMException).name === 'SecurityError';
      if (isForbidden && host.moveToTab) host.moveToTab(this.programme.asRequest());
      else this.notify('lock-refused');
    } finally {
      this.isTakingGrip = false;
    }
  }

  pause(): void {
    this.grip.value?.release();
    this.theatre.pause();
  }

  /** Finishes a run that has no end of its own, or goes on from one that has ended. */
  proceed(): void {
    const { practice, programme } = this;
    const next = programme.next.value;
    if (practice.phase.value === 'ended' && next) programme.choose(next.id);
    else practice.finish();
  }

  leaveReplay(): void {
    this.theatre.close();
    if (this.practice.live) this.stage.show(this.practice.live);
  }

  close(): void {
    this.saveNow();
    this.host.close();
  }

  notify(notice: Notice, isShown = true): void {
    const others = this.notices.peek().filter((each) => each !== notice);
    this.notices.value = isShown ? [...others, notice] : others;
  }

  private hold(grip: Grip): void {
    const { practice, host } = this;
    const settings = host.settings.current.value;
    this.hasHadGrip = true;
    this.grip.value = grip;
    this.sheet.value = undefined;
    this.notify('lock-refused', false);
    if (!settings.welcomeSeen) void host.settings.update({ welcomeSeen: true });
    const isNews = !grip.lock.isRaw && !settings.rawInputNoticeSeen;
    this.notify('no-raw-input', isNews);
    if (isNews) void host.settings.update({ rawInputNoticeSeen: true });
    if (practice.phase.value === 'ended') practice.restart();
    captureInput(
      {
        queue: practice.input,
        lock: grip.lock,
        settings,
        onRestart: () => practice.restart(),
        onProceed: () => this.proceed(),
      },
      grip.signal,
    );
    grip.signal.addEventListener('abort', () => {
      this.stage.pause();
      this.grip.value = undefined;
      practice.checkpoint();
    });
    this.stage.play();
  }

  private saveNow(): void {
    this.practice.abandon();
    this.practice.scorekeeper.flush();
  }
}
