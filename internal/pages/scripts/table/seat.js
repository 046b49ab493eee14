// A player's name and clock, beside the board. The clock counts down from the server's last figure.
class Seat {
  /** A live clock with fewer milliseconds than this turns red, and shows tenths. */
  static short = 10_000;

  /** @type {number | undefined} */
  timer;
  warned = false;

  /**
   * @param {HTMLElement} root
   * @param {Side} side
   */
  constructor(root, side) {
    this.side = side;
    this.seat = find(root, `.seat.${side}`, HTMLElement);
    this.clock = find(this.seat, ".clock", HTMLElement);
  }

  /** @param {State} state One that has just arrived. */
  update(state) {
    const { side } = this;
    const [ms, arrived, onMove] = [state[`${side}_ms`], performance.now(), state.turn === side && States.inPlay(state)];
    find(this.seat, ".name", HTMLElement).textContent = state[`${side}_name`];
    this.seat.classList.toggle("on-move", onMove);
    this.clock.hidden = ms === null || (!state.live && !onMove);
    this.clock.classList.toggle("days", !state.live);
    const running = onMove && state.running;
    const tick = () => {
      const left = Math.max(0, (ms ?? 0) - (running ? performance.now() - arrived : 0));
      const short = left < (state.live ? Seat.short : 6 * 3600_000);
      this.clock.textContent = state.live ? Seat.minutes(left) : Seat.days(left);
      this.clock.classList.toggle("short", short);
      if (running && state.live && state.you?.side === side && short && !this.warned) Sound.play("hurry");
      this.warned = short && (running || this.warned);
      // It wakes just as the last digit changes, so the count is even.
      const digit = !state.live ? 60_000 : left < Seat.short ? 100 : 1000;
      if (running && left > 0) this.timer = setTimeout(tick, (left % digit) + 1);
    };
    clearTimeout(this.timer);
    tick();
  }

  /** @param {number} ms */
  static minutes(ms) {
    const [hours, minutes, seconds] = [ms / 3600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map(Math.floor);
    const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
    if (hours > 0) return `${hours}:${two(minutes)}:${two(seconds)}`;
    return `${minutes}:${two(seconds)}${ms < Seat.short ? `.${Math.floor(ms / 100) % 10}` : ""}`;
  }

  /** @param {number} ms */
  static days(ms) {
    const [days, hours, minutes] = [ms / 86_400_000, (ms / 3600_000) % 24, (ms / 60_000) % 60].map(Math.floor);
    if (days > 0) return `${days} ${days === 1 ? "day" : "days"}${hours > 0 ? ` ${hours} h` : ""}`;
    return hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`;
  }
}
