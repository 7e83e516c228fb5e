// What a person has opened of their own accord, such as Build or Deal. The next roll waits while it is open.

export class Tasks {
  /** @type {Task | null} */
  current = null;
  /** The decision that was waiting when the task was opened. */
  openedAt = "";

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /** @param {Task} task @param {State} [state] the one that it is meant for, if that is not yet on show */
  begin(task, state = this.screen.state) {
    const { screen, current } = this;
    if (current && current.seat !== task.seat) screen.actions.hold(current.seat, false);
    this.current = task;
    this.openedAt = JSON.stringify(state.view.decision);
    screen.actions.hold(task.seat, true);
    screen.draw();
    screen.focus.moveOn();
  }

  finish() {
    const { screen, current: task } = this;
    const courtesy = screen.session.latest.holds.some(({ seat, why }) => seat === task?.seat && why === "courtesy");
    if (task && (task.endsCourtesy || !courtesy)) screen.actions.hold(task.seat, false);
    this.current = null;
    screen.draw();
  }

  /** Ends a task whose game is over, or whose seat has left this device.
   * @param {boolean} tookBack a take-back that brings an earlier question back ends it too */
  dropIfStale(tookBack) {
    const { screen, current } = this;
    if (current && (screen.state.over || !screen.isMine(current.seat))) this.current = null;
    else if (current && tookBack && !this.isShown) this.finish();
  }

  /** A task gives way to a question that has come up since it was opened. */
  get isShown() {
    const { decision } = this.screen.state.view;
    if (!this.current || !decision) return false;
    return decision.kind === "roll" || !this.screen.isMine(decision.seat) || JSON.stringify(decision) === this.openedAt;
  }
}
