// Keeps the table calm under a finger.

const LONGEST_PRESS_MS = 2000;
const DOUBLE_TAP_MS = 350;

/** Hands on messages in order, but holds them while a finger is down or a pause is asked for. */
export class Inbox {
  /** @type {any[]} */
  #waiting = [];
  #heldUntil = 0;
  #pressedUntil = 0;
  #timer = 0;

  /** @param {(message: any) => void} deliver */
  constructor(deliver) {
    this.deliver = deliver;
    const press = (/** @type {number} */ milliseconds) => {
      this.#pressedUntil = performance.now() + milliseconds;
      this.#flush();
    };
    addEventListener("pointerdown", () => press(LONGEST_PRESS_MS));
    addEventListener("pointermove", (event) => event.buttons && press(LONGEST_PRESS_MS));
    // The click comes just after the finger lifts, and must find the table as it was.
    addEventListener("pointerup", () => press(60));
    addEventListener("click", () => press(0));
    addEventListener("pointercancel", () => press(0));
  }

  /** @param {unknown} message */
  add(message) {
    this.#waiting.push(message);
    this.#flush();
  }

  /** Delivers this message again after a while, and nothing before it. @param {unknown} message @param {number} milliseconds */
  postpone(message, milliseconds) {
    this.#waiting.unshift(message);
    this.#heldUntil = performance.now() + milliseconds;
  }

  #flush() {
    clearTimeout(this.#timer);
    while (this.#waiting.length) {
      const wait = Math.max(this.#heldUntil, this.#pressedUntil) - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#flush(), wait);
        return;
      }
      this.deliver(this.#waiting.shift());
    }
  }
}

/**
 * The server often answers between the two taps of a double tap, and the button then means something new.
 * So a tap that sent something is not followed by another on the same spot.
 * @param {() => number} sent counts the messages sent so far
 */
export function ignoreDoubleTaps(sent) {
  /** @type {{event: MouseEvent, sent: number} | null} */
  let last = null;
  /** @param {MouseEvent} event */
  function check(event) {
    const soon = last && event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS && sent() > last.sent;
    const near = last && Math.hypot(event.x - last.event.x, event.y - last.event.y) < 24;
    if (event.detail && soon && near) event.stopPropagation();
    else last = { event, sent: sent() };
  }
  addEventListener("click", check, { capture: true });
}
